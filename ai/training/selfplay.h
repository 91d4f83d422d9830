/* Many quick games on several threads, with a result that does not depend on how many. */
#ifndef DAMA_AI_TRAINING_SELFPLAY_H
#define DAMA_AI_TRAINING_SELFPLAY_H

#include "formats/header.h"

#include <dama/private/level.h>

typedef struct selfplay_tally {
    size_t games;                /* those that the file had already among them */
    size_t new_games, positions; /* from this run; the positions are those fit to train on */
    size_t wins, losses;         /* for the level, if it has a rival */
} selfplay_tally;

typedef struct selfplay_plan {
    const variant_id *rules;
    dama_rule_set rule_set;
    const dama_level *level;
    const dama_level *rival; /* optional: makes it a match, each opening with both colours */
    const char *path;        /* optional: the file to make, or to go on with */
    uint64_t seed;
    size_t games;
    int jobs; /* at least 1 */
    /* Called after each game, from any one thread at a time. False stops the run, as a success. */
    bool (*proceed)(void *context, const selfplay_tally *tally);
    void *context;
} selfplay_plan;

/* Makes the level play by `network`, which it borrows. */
static inline void level_adopt(dama_level *level, const dama_network *network)
{
    level->weights.network = network;
    level->weights.terms[DAMA_OWN][DAMA_TERM_LEARNED] = 100;
}

bool selfplay(const selfplay_plan *plan, selfplay_tally *tally, dama_error *err);

#endif
