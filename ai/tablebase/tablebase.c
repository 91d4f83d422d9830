#include "view.h"

#include <stdlib.h>

struct dama_tablebase {
    const dama_variant *variant;
};

dama_tablebase *dama_tablebase_new(const dama_variant *variant, const char *folder)
{
    (void)folder;
    dama_tablebase *tablebase = calloc(1, sizeof *tablebase);
    if (tablebase)
        tablebase->variant = variant;
    return tablebase;
}

void dama_tablebase_free(dama_tablebase *tablebase)
{
    free(tablebase);
}

bool dama_tablebase_take_note(dama_tablebase *tablebase, dama_text *note)
{
    (void)tablebase, (void)note;
    return false;
}

bool tablebase_look_up(const tablebase_view *view, const dama_position *position,
                       dama_outcome standing, int ply, int *score)
{
    (void)view, (void)position, (void)standing, (void)ply, (void)score;
    return false;
}
