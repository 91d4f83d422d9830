#include "shape.h"

enum {
    FIRST_PIECE_ROW = 2
};

/* Counts rank by rank, whatever the variant's notation and bit layout. */
static size_t number_of(const dama_topology *topology, int cell, bool mirrored)
{
    const dama_square *own = &topology->square[cell];
    size_t number = 0;
    for (int i = 0; i < topology->count; i++) {
        const dama_square *other = &topology->square[topology->order[i]];
        number += other->y != own->y ? other->y < own->y
                  : mirrored         ? other->x > own->x
                                     : other->x < own->x;
    }
    return number;
}

static bool is_lopsided(const dama_topology *topology)
{
    return topology->square[topology->order[0]].swapped == DAMA_NO_CELL;
}

static unsigned holding_for(dama_piece piece)
{
    return (unsigned)HOLDS_WHITE << piece % 2 | piece / 2 * HOLDS_KING;
}

/* Black sees the board turned round, and so shares White's rows, unless the board is lopsided. */
static void number_rows(network_shape *shape, dama_side mover, bool mirrored)
{
    const dama_topology *topology = shape->variant->topology;
    bool turned = mover == DAMA_BLACK && !is_lopsided(topology);
    size_t first = FIRST_PIECE_ROW + (mover == DAMA_BLACK && !turned ? shape->piece_rows / 2 : 0);
    for (int i = 0; i < topology->count; i++) {
        int cell = topology->order[i];
        size_t square =
            number_of(topology, turned ? topology->square[cell].swapped : cell, mirrored);
        for (size_t kind = 0; kind < PIECE_KINDS; kind++)
            shape->row[mover][cell][holding_for((dama_piece)(kind ^ mover))] =
                (uint16_t)(first + square * PIECE_KINDS + kind);
    }
}

void shape_init(network_shape *shape, const dama_variant *variant, size_t width, bool mirrored)
{
    const dama_topology *topology = variant->topology;
    size_t piece_rows = (size_t)topology->count * PIECE_KINDS * (is_lopsided(topology) ? 2 : 1);
    size_t word_rows = variant->buried      ? SEEN_BURIED * piece_rows
                       : variant->next_word ? 2 * WORD_BITS
                                            : 0;
    const size_t sizes[BLOCKS] = {
        [BLOCK_BIAS_ROW] = width,
        [BLOCK_ROWS] = (piece_rows + word_rows) * width,
        [BLOCK_FIRST] = FIRST_UNITS * width / 2,
        [BLOCK_SECOND] = (size_t)FIRST_UNITS * SECOND_UNITS,
        [BLOCK_OUTPUT] = SECOND_UNITS,
        [BLOCK_FIRST_BIAS] = FIRST_UNITS,
        [BLOCK_SECOND_BIAS] = SECOND_UNITS,
        [BLOCK_OUTPUT_BIAS] = 1,
    };

    *shape = (network_shape){ variant, width, piece_rows, word_rows };
    for (block b = 0; b < BLOCKS; b++)
        shape->start[b + 1] = shape->start[b] + sizes[b];
    number_rows(shape, DAMA_WHITE, mirrored);
    number_rows(shape, DAMA_BLACK, mirrored);
}

static size_t buried_rows(const network_shape *shape, const dama_position *position,
                          uint16_t rows[WORD_BITS])
{
    size_t count = 0;
    for (dama_set cells = dama_occupied(position); position->word && dama_set_any(cells);) {
        int cell = dama_set_pop(&cells);
        dama_piece under[DAMA_MAX_BURIED];
        size_t depth = shape->variant->buried(shape->variant, position, cell, under);
        for (size_t i = 0; i < depth && i < SEEN_BURIED && count < WORD_BITS; i++)
            rows[count++] = (uint16_t)(shape->row[position->turn][cell][holding_for(under[i])] +
                                       (i + 1) * shape->piece_rows);
    }
    return count;
}

size_t shape_word_rows(const network_shape *shape, const dama_position *position,
                       uint16_t rows[WORD_BITS])
{
    if (shape->variant->buried)
        return buried_rows(shape, position, rows);
    size_t count = 0, first = FIRST_PIECE_ROW + shape->piece_rows + position->turn * WORD_BITS;
    for (uint64_t bits = shape->word_rows ? position->word : 0; bits; bits &= bits - 1)
        rows[count++] = (uint16_t)(first + (size_t)__builtin_ctzll(bits));
    return count;
}

int block_one(block b)
{
    return b <= BLOCK_ROWS ? SUM_ONE : b == BLOCK_FIRST ? FIRST_WEIGHT_ONE : UNIT_ONE;
}

/* Four products by their first weights must fit 16 bits. */
int block_limit(block b)
{
    return b == BLOCK_FIRST ? FIRST_WEIGHT_ONE - 1 : 4 * block_one(b);
}
