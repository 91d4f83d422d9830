/* A match's games in a PDN file, each written as soon as it ends. */
#ifndef DAMA_MATCH_RECORD_H
#define DAMA_MATCH_RECORD_H

#include "referee.h"

typedef struct record {
    const char *path;
    FILE *file; /* NULL if no record is kept */
    bool has_games;
} record;

/* Refuses a file that exists. Borrows `path`, which is NULL for no record. */
bool record_open(record *r, const char *path, dama_error *err);
bool record_add(record *r, const match_terms *terms, const game_report *report, dama_error *err);
/* A file that got no games is removed. */
void record_close(record *r);

#endif
