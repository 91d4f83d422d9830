#include "fingerprint.h"

#include <dama/private/turn.h>

enum {
    SAMPLES = 3000,
    MOST_SCATTERED = 24,
    MOST_KINGS = 4 /* many more would make captures explode */
};

/* A square's number on a grid that is the same for every layout and notation. */
static uint64_t place_of(const dama_topology *topology, int cell)
{
    return (uint64_t)topology->square[cell].y * DAMA_MAX_SIDE + topology->square[cell].x;
}

static uint64_t sum_of_places(const dama_topology *topology, dama_set cells)
{
    uint64_t sum = 0;
    while (dama_set_any(cells))
        sum += checksum_add(checksum_add(0, place_of(topology, dama_set_pop(&cells))), 0);
    return sum;
}

static dama_position scatter(const dama_topology *topology, uint64_t *state)
{
    dama_position position = { .turn = (dama_side)sample_below(state, 2) };
    int pieces = 2 + sample_below(state, MOST_SCATTERED),
        kings = sample_below(state, MOST_KINGS + 1);

    /* Twice as many tries as pieces, since half the squares may be out of play. */
    for (int tries = 2 * pieces; tries > 0 && pieces > 0; tries--) {
        int y = sample_below(state, topology->height), x = sample_below(state, topology->width);
        int cell = topology->cell_at[y][x];
        dama_side side = (dama_side)sample_below(state, 2);
        if (cell == DAMA_NO_CELL || dama_set_has(dama_occupied(&position), cell) ||
            (kings <= 0 && dama_set_has(topology->far_row[side], cell)))
            continue;
        position.pieces[side] = dama_set_with(position.pieces[side], cell);
        if (kings-- > 0)
            position.kings = dama_set_with(position.kings, cell);
        pieces--;
    }
    return position;
}

/* A sum, so that the order of the moves makes no difference. */
static uint64_t sum_of_turn(const dama_turn *turn)
{
    const dama_variant *variant = turn->variant;
    dama_result result = variant
                             ->outcome(variant, DAMA_STANDARD, &turn->position,
                                       (dama_draw_state){ 0 }, turn->legal.count > 0)
                             .result;
    if (result == DAMA_WHITE_WINS || result == DAMA_BLACK_WINS)
        return result;

    uint64_t sum = 0;
    for (size_t i = 0; i < turn->legal.count; i++) {
        const dama_move *move = &turn->legal.moves[i];
        uint64_t one = checksum_add(move->crowns, sum_of_places(variant->topology, move->captured));
        one = checksum_add(one, place_of(variant->topology, move->from));
        sum += checksum_add(one, place_of(variant->topology, move->to));
    }
    return sum;
}

bool variant_identify(variant_id *id, const dama_variant *variant, dama_error *err)
{
    const dama_topology *topology = variant->topology;
    uint64_t sum = checksum_add(variant->next_word != NULL, variant->facts->goal), state = 0;
    dama_turn turn = { 0 };
    bool good = true;

    sum = checksum_add(sum, sum_of_places(topology, topology->cells));
    for (int i = 0; good && i < SAMPLES; i++) {
        dama_position position = scatter(topology, &state);
        good = dama_turn_set(&turn, variant, &position);
        sum = checksum_add(sum, sum_of_turn(&turn));
    }
    dama_turn_free(&turn);
    *id = (variant_id){ variant, sum };
    return good || dama_fail(err, "out of memory");
}
