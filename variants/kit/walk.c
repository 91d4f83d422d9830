#include "walk.h"

typedef struct findings {
    bool can_jump;
    uint64_t goals;
} findings;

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
        .goals = 1,
        .visit = visit,
        .context = context,
    };
    w->field = kit_field_of(w->view, position, position->turn);
    w->field.empty = dama_set_with(w->field.empty, from);
}

void walk_end(walk *w)
{
    memo_clear(&w->seen);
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
static findings finish(walk *w)
{
    const walk_state *state = &w->state;
    if (!kit_may_end(w->view, w->position, w->route.legs[w->route.length - 1]))
        return (findings){ 0 };

    dama_move move = { state->taken, w->route.from, (uint8_t)state->at, false,
                       kit_order_of(w->view, w->position, &w->route) };
    move.crowns = !dama_set_has(w->position->kings, move.from) &&
                  (state->king || kit_on_far_row(w->view, w->position->turn, state->at));
    return (findings){ .goals = w->visit(w->context, &move, rank_so_far(w)) };
}

/* Runs `act` on each landing of `jump`. `met` may be NULL. */
static findings try_landings(walk *w, kit_jump jump, int direction, findings (*act)(walk *),
                             uint64_t *met)
{
    walk_state before = w->state;
    findings found = { 0 };
    while (dama_set_any(jump.landings)) {
        int to = dama_set_pop(&jump.landings);
        take_along(w, (dama_leg){ (uint8_t)to, (uint8_t)dama_set_first(jump.victim) }, direction);
        findings here = act(w);
        found = (findings){ found.can_jump || here.can_jump, found.goals | here.goals };
        if (met)
            met[to] = here.goals;
        w->route.length--;
        w->state = before;
    }
    return found;
}

static findings explore(walk *w);

/* If the capture can go on from any landing it must, so then none is an end. */
static uint64_t follow(walk *w, kit_jump jump, int direction, uint64_t *met)
{
    findings found = try_landings(w, jump, direction, explore, met);
    return found.can_jump ? found.goals : try_landings(w, jump, direction, finish, met).goals;
}

/* Where a jump starts makes no difference to what can follow it, so each is only followed once.
 * The rank counts too, since the order of the victims may matter. */
static uint64_t follow_once(walk *w, kit_jump jump, int direction)
{
    if (!dama_set_meets(jump.victim, w->only))
        return 0;

    uint32_t piece = 2U * kit_order_of(w->view, w->position, &w->route) + w->state.king;
    memo_key key = { w->state.taken, rank_so_far(w),
                     (uint32_t)(dama_set_first(jump.victim) | direction << 8) | piece << 16 };
    const uint64_t *known = memo_get(&w->seen, key);
    if (known)
        return *known;
    uint64_t goals = follow(w, jump, direction, NULL);
    memo_put(&w->seen, key, goals);
    return goals;
}

static findings explore(walk *w)
{
    findings found = { 0 };
    unsigned open = w->state.turns & kit_gait(w->view, w->position->turn, w->state.king).captures;
    for (; open && found.goals != w->goals; open &= open - 1) {
        int direction = __builtin_ctz(open);
        kit_jump jump = walk_jump(w, direction);
        if (dama_set_any(jump.landings))
            found = (findings){ true, found.goals | follow_once(w, jump, direction) };
    }
    return found;
}

uint64_t walk_on(walk *w)
{
    return explore(w).goals;
}

void walk_landings(walk *w, kit_jump jump, int direction, uint64_t met[DAMA_MAX_CELLS])
{
    if (dama_set_any(jump.landings) && dama_set_meets(jump.victim, w->only))
        follow(w, jump, direction, met);
}

/* The legal captures, where there are too many routes to try them all. */
typedef struct collection {
    dama_move *moves;
    size_t count, capacity;
    uint64_t best_rank;
    memo listed; /* keeps the count exact once `moves` is full */
    bool out_of_memory;
} collection;

static uint64_t collect(void *context, const dama_move *move, uint64_t rank)
{
    collection *found = context;
    if (rank > found->best_rank) {
        found->best_rank = rank;
        found->count = 0;
    }

    memo_key key = { move->captured, rank,
                     (uint32_t)(move->from | move->to << 8 | move->crowns << 16 |
                                move->order << 17) };
    if (rank == found->best_rank && !memo_get(&found->listed, key)) {
        found->out_of_memory |= !memo_put(&found->listed, key, true);
        if (found->count < found->capacity)
            found->moves[found->count] = *move;
        found->count++;
    }
    return 0;
}

static void collect_all(const dama_variant *variant, const dama_position *position,
                        collection *found)
{
    for (dama_set pieces = position->pieces[position->turn]; dama_set_any(pieces);) {
        walk w;
        walk_begin(&w, variant, position, dama_set_pop(&pieces), collect, found);
        walk_on(&w);
        walk_end(&w);
    }
    memo_clear(&found->listed);
}

size_t dama_kit_long_captures(const dama_variant *variant, const dama_position *position,
                              dama_move *moves, size_t capacity)
{
    collection found = { .moves = moves, .capacity = capacity };
    collect_all(variant, position, &found);
    return found.out_of_memory ? DAMA_NO_MEMORY : found.count;
}

uint64_t walk_best_rank(const dama_variant *variant, const dama_position *position)
{
    collection found = { 0 };
    collect_all(variant, position, &found);
    return found.best_rank;
}
