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

#endif
