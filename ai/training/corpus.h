/* Labelled positions from files of games, a round at a time, so that memory does not grow. */
#ifndef DAMA_AI_TRAINING_CORPUS_H
#define DAMA_AI_TRAINING_CORPUS_H

#include "games.h"
#include "training.h"

#include <math.h>

typedef struct sample {
    dama_position position;
    float target; /* the share of the point that the side to move can expect */
} sample;

/* The share of the point that these log-odds promise. */
static inline float share_for(float log_odds)
{
    return 1 / (1 + expf(-log_odds));
}

/* Cross-entropy. Its slope along the log-odds is share_for(log_odds) - target. */
static inline float loss_of(float log_odds, float target)
{
    return (log_odds > 0 ? log_odds : 0) + logf(1 + expf(-fabsf(log_odds))) - target * log_odds;
}

typedef struct sample_list {
    sample *samples;
    size_t count, capacity;
} sample_list;

typedef struct corpus {
    corpus_plan plan;
    size_t games, positions, rounds;
    uint64_t checksum;
    sample_list held_out; /* from games that no round includes */
    sample_list round;
    size_t held_out_seen; /* of which that list is a fair choice */
    off_t *next, *ends;   /* by file: how far it has been read, and where it ended at first */
} corpus;

/* Checks and counts every game, and sets some aside. Borrows what the plan points to.
 * Close it whether this succeeds or not. */
bool corpus_open(corpus *c, const corpus_plan *plan, dama_error *err);
void corpus_close(corpus *c);

/* Fills `round` with the same slice of every file, shuffled. Rounds are read in order from 0, and
 * may then begin again. */
bool corpus_read_round(corpus *c, size_t number, uint64_t seed, dama_error *err);

#endif
