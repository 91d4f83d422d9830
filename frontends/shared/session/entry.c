#include "entry.h"

#include "support/array.h"
#include "support/memory.h"

#include <dama/private/turn.h>

typedef struct candidate {
    dama_move move;
    dama_route route; /* as far as the stops so far lead it */
    dama_set stops;   /* where it can land next */
    bool parked;      /* it ends on the last square tapped, and only another tap there means it */
} candidate;

void entry_clear(entry *e)
{
    e->taps.count = 0;
    e->count = 0;
    e->end = DAMA_NO_CELL;
}

void entry_free(entry *e)
{
    free(e->candidates);
    *e = (entry){ 0 };
}

/* For many candidates in one go: where captures explode, one at a time takes seconds. */
static void find_stops(entry *e, const dama_turn *turn)
{
    dama_move *moves = allocated(calloc(e->count + 1, sizeof *moves));
    dama_set *stops = allocated(calloc(e->count + 1, sizeof *stops));
    size_t count = 0;
    for (size_t i = 0; i < e->count; i++)
        if (!e->candidates[i].parked)
            moves[count++] = e->candidates[i].move;
    if (!dama_route_stops(turn, moves, count, &e->route, stops))
        allocated(NULL);
    for (size_t i = 0, next = 0; i < e->count; i++)
        e->candidates[i].stops = e->candidates[i].parked ? DAMA_EMPTY_SET : stops[next++];
    free(moves);
    free(stops);
}

void entry_begin(entry *e, const dama_turn *turn, const dama_move_list *moves, int from)
{
    entry_clear(e);
    e->taps = (dama_path){ 1, { (uint8_t)from } };
    e->route = (dama_route){ .from = (uint8_t)from };
    for (size_t i = 0; i < moves->count; i++)
        if (moves->moves[i].from == from)
            ARRAY_PUSH(e->candidates, e->count, e->capacity) =
                (candidate){ moves->moves[i], e->route };
    find_stops(e, turn);
}

static entry_status status_of(entry *e, const dama_turn *turn)
{
    e->route = e->candidates[0].route;
    for (size_t i = 0; i < e->count; i++)
        if (!e->candidates[i].parked)
            e->route = e->candidates[i].route;
    e->move = e->candidates[0].move;
    if (e->count == 1)
        return ENTRY_COMPLETE;
    find_stops(e, turn);
    return ENTRY_OPEN;
}

dama_set entry_stops(const entry *e)
{
    dama_set stops = DAMA_EMPTY_SET;
    for (size_t i = 0; i < e->count; i++)
        stops = dama_set_or(stops, e->candidates[i].stops);
    return stops;
}

dama_set entry_ends(const entry *e)
{
    dama_set ends = DAMA_EMPTY_SET;
    for (size_t i = 0; i < e->count; i++)
        if (e->end == DAMA_NO_CELL || e->candidates[i].parked)
            ends = dama_set_with(ends, e->candidates[i].move.to);
    return ends;
}

/* Keeps the candidates that `cell` fits, in either sense, unless it fits none. */
static bool narrow(entry *e, const dama_turn *turn, int cell)
{
    bool again = e->taps.count > 1 && e->taps.cells[e->taps.count - 1] == cell;
    dama_route longer = e->route; /* the same for every candidate that stops there */
    size_t kept = 0;
    for (size_t i = 0; i < e->count; i++) {
        candidate c = e->candidates[i];
        bool ends = c.move.to == cell && (c.parked ? again : e->end == DAMA_NO_CELL);
        bool stops =
            dama_set_has(c.stops, cell) &&
            (longer.length > e->route.length || dama_route_extend(turn, &c.move, &longer, cell));
        if (stops)
            c.route = longer;
        c.parked = !stops || c.route.length == dama_move_legs(&c.move);
        if (ends || stops)
            e->candidates[kept++] = c;
    }
    if (kept)
        e->count = kept;
    return kept > 0;
}

static bool all_are_parked(const entry *e)
{
    for (size_t i = 0; i < e->count; i++)
        if (!e->candidates[i].parked)
            return false;
    return true;
}

entry_status entry_tap(entry *e, const dama_turn *turn, int cell)
{
    if (e->taps.count == sizeof e->taps.cells || !narrow(e, turn, cell))
        return ENTRY_REFUSED;

    if (all_are_parked(e)) {
        e->end = cell;
        for (size_t i = 0; i < e->count; i++) {
            candidate *c = &e->candidates[i];
            c->parked = c->route.length == dama_move_legs(&c->move);
        }
    }
    e->taps.cells[e->taps.count++] = (uint8_t)cell;
    return status_of(e, turn);
}

void entry_back(entry *e, const dama_turn *turn)
{
    dama_path taps = e->taps;
    entry_clear(e);
    if (taps.count > 1)
        entry_begin(e, turn, &turn->legal, taps.cells[0]);
    for (int i = 1; i < taps.count - 1; i++)
        entry_tap(e, turn, taps.cells[i]);
}
