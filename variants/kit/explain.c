/* Why a move is illegal: the attempt is followed leg by leg until it breaks a rule. */
#include "walk.h"

static dama_refusal refuse(dama_refusal_code code, int cell)
{
    return (dama_refusal){ code, cell, 0 };
}

static dama_refusal wrong_way(dama_refusal_code code, const walk *w, int direction)
{
    bool as_black = direction >= 0 && w->position->turn == DAMA_BLACK;
    direction -= direction > 0 && w->view.rules->facts.shape == DAMA_HEXAGONS; /* as it looks */
    return (dama_refusal){ code, w->state.at, as_black ? dama_opposite(direction) : direction };
}

/* The pieces that stand strictly between the walker and `to`, which lies along `direction`. */
static dama_set pieces_between(const walk *w, int to, int direction)
{
    const dama_topology *topology = w->view.layout.topology;
    dama_set between = dama_set_and(topology->ray[w->state.at][direction],
                                    topology->ray[to][dama_opposite(direction)]);
    between = dama_set_minus(between, w->field.empty);
    return w->view.rules->facts.removal == DAMA_REMOVE_AT_ONCE
               ? dama_set_minus(between, w->state.taken)
               : between;
}

static bool is_free(const walk *w, int cell)
{
    return dama_set_has(w->field.empty, cell) ||
           (w->view.rules->facts.removal == DAMA_REMOVE_AT_ONCE &&
            dama_set_has(w->state.taken, cell));
}

static dama_refusal explain_slide(const walk *w, int to, int direction)
{
    const dama_square *square = &w->view.layout.topology->square[w->state.at];
    if (direction < 0 ||
        !(kit_gait(w->view, w->position->turn, w->state.king).moves >> direction & 1))
        return wrong_way(DAMA_REFUSED_MOVE_DIRECTION, w, direction);
    if (!is_free(w, to))
        return refuse(DAMA_REFUSED_OCCUPIED, to);

    dama_set between = pieces_between(w, to, direction);
    if (dama_set_any(between))
        return refuse(DAMA_REFUSED_BLOCKED, dama_set_first(between));
    if (kit_range(w->view, w->state.king) == DAMA_SHORT && square->neighbour[direction] != to)
        return refuse(DAMA_REFUSED_TOO_FAR, to);
    return refuse(DAMA_REFUSED_RESTRICTED, w->state.at);
}

/* For a leg that passes over an opposing piece. */
static dama_refusal explain_jump(const walk *w, int to, int direction)
{
    const walk_state *state = &w->state;
    const dama_square *square = w->view.layout.topology->square;
    dama_side us = w->position->turn;
    dama_set between = pieces_between(w, to, direction);
    dama_set friends = dama_set_and(between, w->position->pieces[us]);
    bool right_way = kit_gait(w->view, us, state->king).captures >> direction & 1;
    int victim = dama_set_first(between);
    bool adjacent = square[state->at].neighbour[direction] == victim &&
                    square[victim].neighbour[direction] == to;

    if (w->route.length && !state->king && kit_on_far_row(w->view, us, state->at) &&
        !(right_way && adjacent))
        return refuse(DAMA_REFUSED_NOT_YET_KING, state->at);
    if (!right_way)
        return wrong_way(DAMA_REFUSED_CAPTURE_DIRECTION, w, direction);
    if (!(state->turns >> direction & 1))
        return refuse(state->turns ? DAMA_REFUSED_TURNS_BACK : DAMA_REFUSED_ILLEGAL, state->at);
    if (dama_set_meets(between, state->taken))
        return refuse(DAMA_REFUSED_ALREADY_TAKEN,
                      dama_set_first(dama_set_and(between, state->taken)));
    if (!is_free(w, to))
        return refuse(dama_set_has(state->taken, to) ? DAMA_REFUSED_ALREADY_TAKEN
                                                     : DAMA_REFUSED_OCCUPIED,
                      to);
    if (dama_set_any(friends))
        return refuse(DAMA_REFUSED_BLOCKED, dama_set_first(friends));
    if (dama_set_count(between) > 1) {
        dama_set_pop(&between);
        return refuse(DAMA_REFUSED_BLOCKED,
                      dama_ascends(direction) ? dama_set_first(between) : victim);
    }
    if (kit_range(w->view, state->king) != DAMA_LONG && !adjacent)
        return refuse(DAMA_REFUSED_TOO_FAR, to);
    return refuse(DAMA_REFUSED_RESTRICTED, state->at);
}

/* Makes the leg to `to` if it is a possible jump. */
static bool try_leg(walk *w, int to)
{
    int direction = dama_direction_to(w->view.layout.topology, w->state.at, to);
    kit_jump jump = direction < 0 ? (kit_jump){ 0 } : walk_jump(w, direction);
    if (!dama_set_has(jump.landings, to))
        return false;
    walk_take(w, (dama_leg){ (uint8_t)to, (uint8_t)dama_set_first(jump.victim) });
    return true;
}

static dama_refusal explain_leg(const walk *w, int to, bool must_capture)
{
    int direction = dama_direction_to(w->view.layout.topology, w->state.at, to);
    dama_set theirs = w->position->pieces[dama_opponent(w->position->turn)];
    if (direction >= 0 && dama_set_meets(pieces_between(w, to, direction), theirs))
        return explain_jump(w, to, direction);
    if (must_capture)
        return refuse(DAMA_REFUSED_MUST_CAPTURE, w->route.from);
    return explain_slide(w, to, direction);
}

/* For a capture that is possible in itself and takes `pieces`, where `best` is legal. */
static dama_refusal explain_choice(const walk *w, int pieces, const dama_move *best)
{
    const dama_rules *rules = w->view.rules;
    int most = dama_set_count(best->captured);
    if (w->route.length && !kit_may_end(w->view, w->position, w->route.legs[pieces - 1]))
        return refuse(DAMA_REFUSED_RESTRICTED, w->state.at);
    if (kit_ranks_routes(w->view))
        return refuse(DAMA_REFUSED_OUTRANKED, w->route.from);
    if (rules->precedence == DAMA_MOST_PIECES && pieces < most)
        return (dama_refusal){ DAMA_REFUSED_TAKES_FEWER, w->route.from, most };
    return refuse(DAMA_REFUSED_MUST_CONTINUE, w->state.at);
}

/* `context` is a move with its end filled in, which gets the victims of a capture ending there. */
static uint64_t ends_alike(void *context, const dama_move *move, uint64_t rank)
{
    (void)rank;
    dama_move *attempt = context;
    if (move->to == attempt->to)
        attempt->captured = move->captured;
    return move->to == attempt->to;
}

dama_refusal dama_kit_explain(const dama_variant *variant, const dama_position *position,
                              const dama_path *path)
{
    dama_move best = { 0 }, attempt = { .to = path->cells[path->count - 1] };
    bool must_capture = dama_kit_long_captures(variant, position, &best, 1) > 0 &&
                        !variant->facts->optional_capture;
    walk w;
    walk_begin(&w, variant, position, path->cells[0], ends_alike, &attempt);

    int next = 1;
    while (next < path->count && try_leg(&w, path->cells[next]))
        next++;

    dama_refusal refusal;
    if (next == path->count)
        refusal = explain_choice(&w, w.route.length, &best);
    else if (path->count == 2 && walk_on(&w))
        refusal = explain_choice(&w, dama_set_count(attempt.captured), &best);
    else
        refusal = explain_leg(&w, path->cells[next], must_capture);
    /* Nothing was wrong with the first step, except that more followed. */
    if (refusal.code == DAMA_REFUSED_RESTRICTED && !must_capture && path->count > 2)
        refusal = refuse(DAMA_REFUSED_ONE_LEG, path->cells[1]);
    walk_end(&w);
    return refusal;
}
