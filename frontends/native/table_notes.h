#ifndef DAMA_FRONTENDS_TABLE_NOTES_H
#define DAMA_FRONTENDS_TABLE_NOTES_H

#include <dama/private/tablebase.h>

#include <stdio.h>

/* Says on standard error what has gone wrong with the endgame tables. Accepts NULL. */
static inline void print_table_notes(dama_tablebase *tablebase)
{
    for (const char *note; (note = dama_tablebase_take_note(tablebase));)
        fprintf(stderr, "dama: %s\n", note);
}

#endif
