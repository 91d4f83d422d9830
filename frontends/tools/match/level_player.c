/* A player that is one of the Lua levels, searching in this process. */
#include "player.h"

#include "native/protocols/timed_search.h"

typedef struct level_player {
    player base;
    timed_engine *engine; /* a new one for each game, so that a seed repeats it */
} level_player;

static bool enter(entrant *e, const task *t)
{
    if (!task_level(t, t->variant, e->target, &e->level))
        return false;
    e->name = e->level.name;
    if (option_given(t->options, "clock"))
        e->level.limits = (dama_limits){ 0 };
    return true;
}

static conduct begin(player *p, dama_error *err)
{
    level_player *self = (level_player *)p;
    const dama_level *level = &p->entrant->level;

    self->engine = timed_engine_new(p->terms->variant, level);
    bool is_timed = !level->limits.nodes && !level->limits.depth && !level->random;
    return !is_timed || timed_engine_warm_up(self->engine, err) ? COMPLIED : UNAVAILABLE;
}

static conduct choose(player *p, dama_move *move, dama_error *err)
{
    const level_player *self = (level_player *)p;
    dama_request request = { .seed = dama_hash_mix(dama_hash_mix(2, p->terms->seed), p->number),
                             .interrupted = interrupt_pending };
    budget share = has_clock(p->terms) ? dama_budget_for(p->clock) : UNLIMITED_BUDGET;
    move_timer timer = { dama_budget_within(share, &p->entrant->level.limits) };
    dama_line line;
    if (!timed_search(self->engine, p->game, &request, &timer, &line, err))
        return UNAVAILABLE;
    *move = line.moves[0];
    return COMPLIED;
}

static void end(player *p)
{
    timed_engine_free(((level_player *)p)->engine);
}

const player_kind level_kind = { "", sizeof(level_player), enter, begin, choose, end };
