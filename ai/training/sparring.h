/* One quick game between engines, played for what can be learned from it. */
#ifndef DAMA_AI_TRAINING_SPARRING_H
#define DAMA_AI_TRAINING_SPARRING_H

#include "games.h"

#include <dama/engine.h>

typedef struct sparrer {
    dama_engine *engine;
    int scale; /* its score for one unit of log-odds */
} sparrer;

typedef struct bout {
    const dama_variant *variant;
    dama_rule_set rule_set;
    const sparrer *sides[2];
    const sparrer *judge; /* of openings */
    uint64_t seed;        /* the game depends on nothing else that changes */
    bool explores;        /* now and then a move is random */
} bout;

/* Borrows `variant`. False if memory runs out. Release the engine with dama_engine_free(). */
bool sparrer_init(sparrer *s, const dama_variant *variant, const dama_level *level);

bool spar(const bout *b, scored_game *record, dama_error *err);

#endif
