/* The folder of tables for one variant and rule set. Each is opened when it is first wanted. */
#ifndef DAMA_AI_TABLEBASE_SHELF_H
#define DAMA_AI_TABLEBASE_SHELF_H

#include "notes.h"
#include "stored.h"

#include <sys/types.h>

typedef struct shelf_slot {
    _Atomic(stored *) table;
    atomic_bool on_disk; /* and not known to be bad */
    /* Which file was found bad, so that one put in its place is given a chance. */
    ino_t bad_inode;
    time_t bad_time;
} shelf_slot;

/* Threads may share one. */
typedef struct shelf {
    table_rules rules;
    dama_text folder;
    notebook *notes;
    _Atomic uint64_t memory; /* of the open tables */
    pthread_mutex_t lock;
    shelf_slot slots[ENDING_CODES];
} shelf;

/* Its folder is below `root`. NULL if the variant can have no tables. */
shelf *shelf_new(const dama_variant *variant, dama_rule_set rule_set, const char *root,
                 notebook *notes, dama_error *err);
/* Accepts NULL. */
void shelf_free(shelf *s);

/* Learns which tables the folder holds now, and returns the most pieces in any. */
int shelf_survey(shelf *s);
/* Gives back the tables' memory. No other thread may be using the shelf. */
void shelf_close_tables(shelf *s);

dama_text shelf_path(const shelf *s, ending e);
/* NULL if the last survey did not find it, or if it is bad, which leaves a note. */
stored *shelf_table(shelf *s, ending e);
/* For any position. WORTH_UNKNOWN if no table holds it. */
int shelf_worth(shelf *s, const dama_position *position);

#endif
