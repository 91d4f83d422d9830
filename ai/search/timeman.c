#include <dama/private/timeman.h>

/* Never spent, because a busy machine can leave a program waiting this many seconds. */
#define RESERVE 0.25

enum {
    MOVES_TO_PLAN_FOR = 25
};

budget dama_budget_for(game_clock clock)
{
    double left = fmax(clock.seconds + clock.increment, 0);
    double usable = fmax(left - RESERVE, left / 50);
    int moves = clock.moves > 0 ? clock.moves : MOVES_TO_PLAN_FOR;
    double share = usable / moves + 0.75 * clock.increment;
    double hard = fmin(2.5 * share, usable * (moves == 1 ? 0.9 : 0.5));
    /* A depth takes about as long as all those before it, so this spends a share on average. */
    return (budget){ fmin(0.7 * share, hard), hard };
}

budget dama_budget_within(budget time, const dama_limits *limits)
{
    double most = limits->seconds > 0 ? limits->seconds : HUGE_VAL;
    return (budget){ fmin(time.soft, most), fmin(time.hard, most) };
}

double dama_budget_when_steady(budget time, int steady)
{
    return time.soft < time.hard ? time.soft * fmax(1.9 - 0.25 * steady, 0.55) : time.hard;
}
