/* What a match's score says about the difference in strength. */
#ifndef DAMA_MATCH_ELO_H
#define DAMA_MATCH_ELO_H

#include <stddef.h>

/* Games that share an opening are not independent, so each pair is one observation. */
typedef struct sample {
    size_t count;
    double games, points;                       /* sums over the observations, */
    double games_squared, points_squared, both; /* and of their squares and products */
} sample;

/* For the first player. An Elo that the games do not bound is infinite, and that of no
 * games is not a number. */
typedef struct estimate {
    double score, score_low, score_high; /* from 0 to 1, with a 95% interval */
    double elo, elo_low, elo_high;
} estimate;

void sample_add(sample *s, int games, double points);
estimate sample_estimate(const sample *s);

/* The sequential probability ratio test, on pairs of games. */

/* ln(0.95 / 0.05): either verdict is wrong one time in twenty. */
#define SPRT_THRESHOLD 2.944439

enum {
    PAIR_SCORES = 5 /* from 0 to 4 half points */
};

typedef enum sprt_verdict {
    SPRT_UNDECIDED,
    SPRT_LOWER,
    SPRT_HIGHER
} sprt_verdict;

typedef struct sprt {
    double elo[2];             /* the two differences to decide between, the lower first */
    size_t pairs[PAIR_SCORES]; /* by the first player's half points */
    double llr;                /* the log of how much likelier the higher one makes those */
    sprt_verdict verdict;
} sprt;

/* Does nothing once there is a verdict. */
void sprt_add(sprt *test, int half_points);

#endif
