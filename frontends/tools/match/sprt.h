/* The sequential probability ratio test, on pairs of games. */
#ifndef DAMA_MATCH_SPRT_H
#define DAMA_MATCH_SPRT_H

#include <stddef.h>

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
