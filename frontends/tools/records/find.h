/* dama pdn find: the games that reach the position of --fen. */
#ifndef DAMA_TOOLS_RECORDS_FIND_H
#define DAMA_TOOLS_RECORDS_FIND_H

#include "shared/pdn/read.h"
#include "tools/tool.h"

/* Start from { task }. There is nothing to release. */
typedef struct finder {
    const task *task;
    /* The FEN is read on the board of each game, which is mostly that of the last. */
    const dama_variant *variant;
    dama_position position;
    bool fits, has_fitted; /* that board; any so far */
    dama_error fault;      /* why it last did not */
    size_t found;
} finder;

/* Fails if the FEN is not a position of any variant that a game could be. */
bool finder_start(finder *f);
/* Prints a line if the game, which was read without its moves, reaches the position. */
void finder_take(finder *f, const char *file, const pdn_entry *entry);
/* Fails if the FEN was not a position of any game's variant. */
bool finder_finish(const finder *f);

#endif
