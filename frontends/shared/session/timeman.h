/* Time management: how much of a clock to spend on one move. */
#ifndef DAMA_SESSION_TIMEMAN_H
#define DAMA_SESSION_TIMEMAN_H

#include <math.h>

/* One side's clock as its turn begins. */
typedef struct game_clock {
    double seconds;   /* left, before the increment */
    double increment; /* added before every move */
    int moves;        /* until more time is given; 0 if it never is */
} game_clock;

/* In seconds: a search begins no new depth after about `soft`, and stops at `hard`. */
typedef struct budget {
    double soft, hard;
} budget;

#define UNLIMITED_BUDGET ((budget){ HUGE_VAL, HUGE_VAL })

budget budget_for(game_clock clock);

/* `soft` for a search whose last `steady` depths kept the best move of the one before. A fixed time
 * for the move, where `soft` is `hard`, is all used. */
double budget_when_steady(budget time, int steady);

#endif
