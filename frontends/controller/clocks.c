/* The players' clocks. Each ply keeps its reading, so taking a move back gives the time back. */
#include "state.h"

#include "support/array.h"
#include "support/clock.h"

enum {
    MOVES_TO_PLAN_FOR = 30
};

/* A limit of 0 would be no limit at all. */
#define SHORTEST_SEARCH 0.001

static double now(const controller *c)
{
    return c->view.now ? c->view.now(c->view.context) : clock_now();
}

double clocks_spent(const controller *c, size_t ply)
{
    const clocks *k = &c->clocks;
    if (ply != k->ply)
        return 0;
    return k->spent + (k->running ? now(c) - k->since : 0);
}

double controller_time_left(const controller *c, dama_side side)
{
    const dama_game *game = real_game(c);
    size_t ply = dama_game_ply(game);
    double left = c->clocks.readings[ply].left[side];
    if (side == dama_game_turn(game)->position.turn)
        left -= clocks_spent(c, ply);
    return left > 0 ? left : 0;
}

bool controller_clock_runs(const controller *c)
{
    return c->clocks.running;
}

bool clocks_reserve(controller *c, size_t ply)
{
    return ARRAY_RESERVE(c->clocks.readings, c->clocks.capacity, ply + 1);
}

static void begin_ply(clocks *k, size_t ply)
{
    k->ply = ply;
    k->spent = 0;
    k->running = false;
}

void clocks_reset(controller *c)
{
    double seconds = c->choices.time.seconds;
    c->clocks.readings[0] = (clock_reading){ { seconds, seconds } };
    begin_ply(&c->clocks, 0);
}

void clocks_press(controller *c)
{
    size_t ply = dama_game_ply(c->game);
    clock_reading reading = c->clocks.readings[ply - 1];
    reading.left[dama_opponent(side_to_move(c))] +=
        c->choices.time.increment - clocks_spent(c, ply - 1);
    c->clocks.readings[ply] = reading;
    begin_ply(&c->clocks, ply);
}

void clocks_follow(controller *c)
{
    clocks *k = &c->clocks;
    size_t ply = dama_game_ply(c->game);
    bool runs = c->choices.time.seconds > 0 && ply > 0 && ply == dama_game_length(c->game) &&
                is_ongoing(c, NULL) && !controller_in_variation(c);
    if (runs && ply != k->ply)
        begin_ply(k, ply);
    k->spent = clocks_spent(c, k->ply);
    k->since = now(c);
    k->running = runs;
}

void clocks_check(controller *c)
{
    dama_side side = side_to_move(c);
    if (c->clocks.running && controller_time_left(c, side) <= 0)
        conclude(c, dama_win_for(dama_opponent(side), DAMA_OUT_OF_TIME));
}

dama_limits clocks_budget(const controller *c, dama_limits limits)
{
    if (c->choices.time.seconds == 0)
        return limits;

    double left = controller_time_left(c, side_to_move(c));
    double share = left / MOVES_TO_PLAN_FOR + c->choices.time.increment / 2.0;
    double budget = SHORTEST_SEARCH + (share < left / 2 ? share : left / 2);
    if (limits.seconds <= 0 || limits.seconds > budget)
        limits.seconds = budget;
    return limits;
}
