/* Move lists, and routes walked one leg at a time. */
#include <dama/private/turn.h>

#include "support/array.h"

#include <dama/bitboard.h>

#include <stdlib.h>

bool dama_move_list_fill(dama_move_list *list, dama_generator *generate,
                         const dama_variant *variant, const dama_position *position)
{
    for (size_t needed = 64; ARRAY_RESERVE(list->moves, list->capacity, needed);) {
        needed = generate(variant, position, list->moves, list->capacity);
        if (needed <= list->capacity) {
            list->count = needed;
            return true;
        }
    }
    list->count = 0;
    return false;
}

bool dama_move_list_add(dama_move_list *list, const dama_move *move)
{
    if (!ARRAY_RESERVE(list->moves, list->capacity, list->count + 1))
        return false;
    list->moves[list->count++] = *move;
    return true;
}

void dama_move_list_free(dama_move_list *list)
{
    free(list->moves);
    *list = (dama_move_list){ 0 };
}

bool dama_turn_set(dama_turn *turn, const dama_variant *variant, const dama_position *position)
{
    turn->variant = variant;
    turn->position = *position;
    return dama_move_list_fill(&turn->legal, variant->legal_moves, variant, &turn->position);
}

dama_position dama_play(const dama_variant *variant, const dama_position *before,
                        const dama_move *move)
{
    dama_position after = { 0 };
    dama_play_into(true, variant, before, move, &after);
    return after;
}

bool dama_turn_play(dama_turn *turn, const dama_move *move)
{
    dama_position after = dama_play(turn->variant, &turn->position, move);
    return dama_turn_set(turn, turn->variant, &after);
}

void dama_turn_free(dama_turn *turn)
{
    dama_move_list_free(&turn->legal);
}

bool dama_turn_allows(const dama_turn *turn, const dama_move *move)
{
    for (size_t i = 0; i < turn->legal.count; i++)
        if (dama_move_equal(&turn->legal.moves[i], move))
            return true;
    return false;
}

bool dama_route_extend(const dama_turn *turn, const dama_move *move, dama_route *route, int cell)
{
    if (route->from != move->from || route->length >= dama_move_legs(move))
        return false;

    dama_leg legs[DAMA_MAX_CELLS];
    size_t count = turn->variant->next_legs(turn->variant, &turn->position, move, route, legs);
    for (size_t i = 0; count != DAMA_NO_MEMORY && i < count; i++) {
        if (cell == DAMA_NO_CELL || legs[i].to == cell) {
            route->legs[route->length++] = legs[i];
            return true;
        }
    }
    return false;
}

static bool stops_by_legs(const dama_turn *turn, const dama_move *move, const dama_route *prefix,
                          dama_set *stops)
{
    dama_leg legs[DAMA_MAX_CELLS];
    size_t count = turn->variant->next_legs(turn->variant, &turn->position, move, prefix, legs);
    *stops = DAMA_EMPTY_SET;
    for (size_t i = 0; count != DAMA_NO_MEMORY && i < count; i++)
        *stops = dama_set_with(*stops, legs[i].to);
    return count != DAMA_NO_MEMORY;
}

bool dama_route_stops(const dama_turn *turn, const dama_move *moves, size_t count,
                      const dama_route *prefix, dama_set *stops)
{
    const dama_variant *variant = turn->variant;
    size_t batch = variant->next_stops ? 64 : 1;
    for (size_t i = 0; i < count; i += batch) {
        size_t some = count - i < batch ? count - i : batch;
        if (variant->next_stops
                ? !variant->next_stops(variant, &turn->position, moves + i, some, prefix, stops + i)
                : !stops_by_legs(turn, moves + i, prefix, stops + i))
            return false;
    }
    return true;
}

bool dama_route_complete(const dama_turn *turn, const dama_move *move, dama_route *route)
{
    route->from = move->from;
    while (route->length < dama_move_legs(move))
        if (!dama_route_extend(turn, move, route, DAMA_NO_CELL))
            return false;
    return true;
}
