/* One search at a time, on a thread of its own. */
#ifndef DAMA_CONTROLLER_THINKER_H
#define DAMA_CONTROLLER_THINKER_H

#include "background.h"

#include <dama/engine.h>

/* Start from { 0 }. */
typedef struct thinker {
    background thread;
    dama_engine *engine;
    dama_game *game;
    dama_limits limits;
    uint64_t seed;
    bool succeeded;
    dama_line line;
    dama_error err;
} thinker;

/* Searches a copy of `game`. Borrows `engine` until thinker_finish(). */
bool thinker_start(thinker *t, dama_engine *engine, const dama_game *game, dama_limits limits,
                   uint64_t seed, dama_error *err);
/* Asks for the best move so far. */
void thinker_hurry(thinker *t);
/* Waits for a busy thinker. Returns its line, which lasts until the next start, or NULL. */
const dama_line *thinker_finish(thinker *t, dama_error *err);

#endif
