/* Time management: how much of a clock to spend on one move. */
#ifndef DAMA_PRIVATE_TIMEMAN_H
#define DAMA_PRIVATE_TIMEMAN_H

#include "support/clock.h"

#include <dama/engine.h>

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

DAMA_PRIVATE budget dama_budget_for(game_clock clock);
/* Cut down to the seconds of `limits`, if they have any. */
DAMA_PRIVATE budget dama_budget_within(budget time, const dama_limits *limits);
/* `soft` for a search whose last `steady` depths kept the best move of the one before. A fixed time
 * for the move, where `soft` is `hard`, is all used. */
DAMA_PRIVATE double dama_budget_when_steady(budget time, int steady);

typedef struct move_timer {
    budget budget;
    double started; /* by clock_now(); a search sets it as it begins */
} move_timer;

static inline double seconds_used(const move_timer *timer)
{
    return clock_now() - timer->started;
}

static inline bool is_time_up(const move_timer *timer)
{
    return seconds_used(timer) >= timer->budget.hard;
}

/* dama_engine_search(), with `timer` in place of the seconds of any limits. The request's callbacks
 * may start afresh a timer that began unlimited. */
DAMA_PRIVATE bool dama_engine_search_timed(dama_engine *engine, const dama_game *game,
                                           const dama_request *request, move_timer *timer,
                                           dama_line *best, dama_error *err);

#endif
