/* Simultaneous perturbation stochastic approximation. In each pair of games, one side has every
 * parameter moved a step up or down at random, and the other side has the opposite steps. The
 * values then move a little towards the winner's. */
#ifndef DAMA_TUNE_SPSA_H
#define DAMA_TUNE_SPSA_H

#include "tuning.h"

#include "tools/match/player.h"

/* Plays one round of pairs, which is shorter if fewer than its games are `wanted`, and moves the
 * values. A round that fails or is interrupted changes nothing. */
bool spsa_round(tuning *run, const match_terms *terms, const GPtrArray *openings, size_t wanted,
                int jobs, dama_error *err);

#endif
