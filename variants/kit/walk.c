#include "walk.h"

/* What exploring a state finds. Never 0, so that it can be remembered. */
enum {
    EXPLORED = 1,
    CAN_JUMP = 2,
    SOUGHT = 4
};

void walk_begin(walk *w, const dama_variant *variant, const dama_position *position, int from,
                walk_visitor *visit, void *context)
{
    *w = (walk){
        .view = { variant->rules,
                  { variant->topology, .wide = true },
                  &variant->rules->hooks,
                  DAMA_ANY_DIRECTION },
        .position = position,
        .route = { .from = (uint8_t)from },
        .state = { .at = from,
                   .turns = DAMA_ANY_DIRECTION,
                   .king = dama_set_has(position->kings, from) },
        .only = variant->topology->cells,
        .visit = visit,
        .context = context,
    };
    w->field = kit_field_of(w->view, position, position->turn);
    w->field.empty = dama_set_with(w->field.empty, from);
}

bool walk_end(walk *w)
{
    memo_clear(&w->seen);
    return !w->out_of_memory;
}

kit_jump walk_jump(const walk *w, int direction)
{
    const walk_state *state = &w->state;
    unsigned open = state->turns & kit_gait(w->view, w->position->turn, state->king).captures;
    if (!(open >> direction & 1))
        return (kit_jump){ 0 };
    return kit_jump_from(w->view, &w->field, state->king, state->at, direction, state->taken);
}

static void take_along(walk *w, dama_leg leg, int direction)
{
    walk_state *state = &w->state;
    state->taken = dama_set_with(state->taken, leg.victim);
    state->at = leg.to;
    state->turns = kit_turns_after(w->view, direction);
    if (!state->king && kit_crowned_on_the_way(w->view, w->position->turn, leg.to)) {
        state->king = true;
        if (w->view.rules->promotion == DAMA_CROWN_AND_STOP)
            state->turns = 0;
    }
    w->route.legs[w->route.length++] = leg;
}

void walk_take(walk *w, dama_leg leg)
{
    take_along(w, leg, dama_direction_to(w->view.layout.topology, w->state.at, leg.to));
}

static uint64_t rank_so_far(const walk *w)
{
    return kit_rank(w->view, w->position, &w->route, w->route.length);
}

/* Offers the route as it stands to the visitor. */
static unsigned finish(walk *w)
{
    const walk_state *state = &w->state;
    if (!kit_may_end(w->view, w->position, w->route.legs[w->route.length - 1]))
        return EXPLORED;

    dama_move move = { state->taken, w->route.from, (uint8_t)state->at, false };
    move.crowns = !dama_set_has(w->position->kings, move.from) &&
                  (state->king || kit_on_far_row(w->view, w->position->turn, state->at));
    return w->visit(w->context, &move, rank_so_far(w)) ? EXPLORED | SOUGHT : EXPLORED;
}

/* Runs `act` on each landing of `jump`. Gathers those that led to a sought capture, and returns
 * all that was found. */
static unsigned try_landings(walk *w, kit_jump jump, int direction, unsigned (*act)(walk *),
                             dama_set *sought)
{
    walk_state before = w->state;
    unsigned found = 0;
    while (dama_set_any(jump.landings)) {
        int to = dama_set_pop(&jump.landings);
        take_along(w, (dama_leg){ (uint8_t)to, (uint8_t)dama_set_first(jump.victim) }, direction);
        unsigned here = act(w);
        if (here & SOUGHT)
            *sought = dama_set_with(*sought, to);
        found |= here;
        w->route.length--;
        w->state = before;
    }
    return found;
}

static unsigned explore(walk *w);

/* The landings of `jump` that lead to a sought capture. */
static dama_set follow(walk *w, kit_jump jump, int direction)
{
    dama_set sought = DAMA_EMPTY_SET;
    if (dama_set_meets(jump.victim, w->only) &&
        !(try_landings(w, jump, direction, explore, &sought) & CAN_JUMP))
        try_landings(w, jump, direction, finish, &sought);
    return sought;
}

/* Whether it has any. Where a jump starts makes no difference to what can follow it, so each is
 * only followed once. The rank counts too, since a hook may care about the order of the victims. */
static bool leads_to_sought(walk *w, kit_jump jump, int direction)
{
    if (w->out_of_memory || !dama_set_meets(jump.victim, w->only))
        return false;

    memo_key key = { w->state.taken, rank_so_far(w),
                     (uint32_t)(dama_set_first(jump.victim) | direction << 8 |
                                w->state.king << 16) };
    unsigned found = memo_get(&w->seen, key);
    if (!found) {
        found = dama_set_any(follow(w, jump, direction)) ? EXPLORED | SOUGHT : EXPLORED;
        w->out_of_memory |= !memo_put(&w->seen, key, found);
    }
    return found & SOUGHT;
}

static unsigned explore(walk *w)
{
    unsigned found = EXPLORED;
    unsigned open = w->state.turns & kit_gait(w->view, w->position->turn, w->state.king).captures;
    for (; open && !(found & SOUGHT); open &= open - 1) {
        int direction = __builtin_ctz(open);
        kit_jump jump = walk_jump(w, direction);
        if (dama_set_any(jump.landings))
            found |= leads_to_sought(w, jump, direction) ? CAN_JUMP | SOUGHT : CAN_JUMP;
    }
    return found;
}

bool walk_on(walk *w)
{
    return explore(w) & SOUGHT;
}

dama_set walk_landings(walk *w, int direction)
{
    kit_jump jump = walk_jump(w, direction);
    return dama_set_any(jump.landings) ? follow(w, jump, direction) : DAMA_EMPTY_SET;
}
