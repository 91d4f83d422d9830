/* The routes of a move, one leg at a time. */
#include "walk.h"

typedef struct quarry {
    const dama_move *move;
    uint64_t least_rank;
} quarry;

static bool is_quarry(void *context, const dama_move *move, uint64_t rank)
{
    const quarry *sought = context;
    return dama_move_equal(move, sought->move) && rank >= sought->least_rank;
}

static size_t add_legs(walk *w, int direction, dama_leg *legs, size_t count)
{
    const dama_square *square = w->view.layout.topology->square;
    dama_set landings = walk_landings(w, direction);
    if (!dama_set_any(landings))
        return count;

    uint8_t victim = (uint8_t)dama_set_first(walk_jump(w, direction).victim);
    for (uint8_t cell = victim; cell != DAMA_NO_CELL; cell = square[cell].neighbour[direction])
        if (dama_set_has(landings, cell))
            legs[count++] = (dama_leg){ cell, victim };
    return count;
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

    /* Only a hook can rank two routes of one move differently. */
    quarry sought = { move, variant->rules->hooks.rank ? walk_best_rank(variant, position) : 0 };
    walk w;
    walk_begin(&w, variant, position, move->from, is_quarry, &sought);
    w.only = move->captured;
    for (int i = 0; i < prefix->length; i++)
        walk_take(&w, prefix->legs[i]);

    size_t count = 0;
    for (int direction = 0; direction < DAMA_DIRECTIONS; direction++)
        count = add_legs(&w, direction, legs, count);
    return walk_end(&w) ? count : DAMA_NO_MEMORY;
}
