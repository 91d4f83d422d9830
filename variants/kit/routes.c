/* The routes of a move, one leg at a time. */
#include "walk.h"

/* Each move is one goal of a walk. */
typedef struct quarry {
    const dama_move *moves;
    size_t count;
    uint64_t least_rank;
} quarry;

/* The next legs, by the cell on which they land. */
typedef struct survey {
    uint64_t met[DAMA_MAX_CELLS]; /* which moves they can lead to */
    uint8_t victims[DAMA_DIRECTIONS];
} survey;

static uint64_t find_among(void *context, const dama_move *move, uint64_t rank)
{
    const quarry *sought = context;
    for (size_t i = 0; rank >= sought->least_rank && i < sought->count; i++)
        if (dama_move_equal(move, &sought->moves[i]))
            return UINT64_C(1) << i;
    return 0;
}

/* Only an order or a hook can rank two routes of one move differently. */
static uint64_t rank_needed(const dama_variant *variant, const dama_position *position,
                            const dama_move *legal)
{
    if (variant->rules->hooks.rank || variant->rules->order[0])
        return walk_best_rank(variant, position);
    return variant->rules->precedence == DAMA_MOST_PIECES ? (uint64_t)dama_move_legs(legal) : 0;
}

static void take_survey(const dama_variant *variant, const dama_position *position, quarry sought,
                        const dama_route *prefix, survey *found)
{
    walk w;
    walk_begin(&w, variant, position, sought.moves->from, find_among, &sought);
    w.goals = UINT64_MAX >> (64 - sought.count);
    w.only = DAMA_EMPTY_SET;
    for (size_t i = 0; i < sought.count; i++)
        w.only = dama_set_or(w.only, sought.moves[i].captured);
    for (int i = 0; i < prefix->length; i++)
        walk_take(&w, prefix->legs[i]);

    *found = (survey){ 0 };
    for (int direction = 0; direction < DAMA_DIRECTIONS; direction++) {
        kit_jump jump = walk_jump(&w, direction);
        found->victims[direction] =
            (uint8_t)(dama_set_any(jump.landings) ? dama_set_first(jump.victim) : DAMA_NO_CELL);
        walk_landings(&w, jump, direction, found->met);
    }
    walk_end(&w);
}

size_t dama_kit_next_legs(const dama_variant *variant, const dama_position *position,
                          const dama_move *move, const dama_route *prefix,
                          dama_leg legs[DAMA_MAX_CELLS])
{
    if (prefix->length >= dama_move_legs(move))
        return 0;
    if (!dama_set_any(move->captured)) {
        legs[0] = (dama_leg){ move->to, DAMA_NO_CELL };
        return 1;
    }

    survey found;
    take_survey(variant, position, (quarry){ move, 1, rank_needed(variant, position, move) },
                prefix, &found);
    size_t count = 0;
    for (int direction = 0; direction < DAMA_DIRECTIONS; direction++) {
        uint8_t victim = found.victims[direction];
        for (uint8_t cell = victim; cell != DAMA_NO_CELL;
             cell = variant->topology->square[cell].neighbour[direction])
            if (found.met[cell])
                legs[count++] = (dama_leg){ cell, victim };
    }
    return count;
}

bool dama_kit_next_stops(const dama_variant *variant, const dama_position *position,
                         const dama_move *moves, size_t count, const dama_route *prefix,
                         dama_set *stops)
{
    survey found = { 0 };
    size_t capture = 0;
    while (capture < count && !dama_set_any(moves[capture].captured))
        capture++;
    if (capture < count)
        take_survey(variant, position,
                    (quarry){ moves, count, rank_needed(variant, position, moves + capture) },
                    prefix, &found);
    for (size_t i = 0; i < count; i++) {
        bool steps = !prefix->length && !dama_set_any(moves[i].captured);
        stops[i] = steps ? dama_set_of(moves[i].to) : DAMA_EMPTY_SET;
        for (int cell = 0; cell < DAMA_MAX_CELLS; cell++)
            if (found.met[cell] >> i & 1)
                stops[i] = dama_set_with(stops[i], cell);
    }
    return true;
}
