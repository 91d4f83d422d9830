#include "shape.h"

#include <string.h>

enum {
    FIRST_PIECE_ROW = 2,
    PIECE_KINDS = 4
};

/* Counts rank by rank, whatever the variant's notation and bit layout. */
static int number_of(const dama_topology *topology, int cell)
{
    int number = 0;
    for (dama_set cells = topology->cells; dama_set_pop(&cells) != cell;)
        number++;
    return number;
}

static bool is_lopsided(const dama_topology *topology)
{
    return topology->square[topology->order[0]].swapped == DAMA_NO_CELL;
}

/* Black sees the board turned round, and so shares White's rows, unless the board is lopsided. */
static void number_rows(network_shape *shape, const dama_topology *topology, dama_side mover)
{
    for (int i = 0; i < topology->count; i++) {
        int cell = topology->order[i];
        int square = mover == DAMA_WHITE     ? number_of(topology, cell)
                     : is_lopsided(topology) ? number_of(topology, cell) + topology->count
                                             : number_of(topology, topology->square[cell].swapped);
        for (int kind = 0; kind < PIECE_KINDS; kind++) {
            int holding = HOLDS_WHITE << ((int)mover ^ kind % 2) | kind / 2 * HOLDS_KING;
            shape->row[mover][cell][holding] =
                (uint16_t)(FIRST_PIECE_ROW + square * PIECE_KINDS + kind);
        }
    }
}

void shape_init(network_shape *shape, const dama_topology *topology, size_t width)
{
    size_t features = (size_t)topology->count * PIECE_KINDS * (is_lopsided(topology) ? 2 : 1);
    const size_t sizes[BLOCKS] = {
        [BLOCK_BIAS_ROW] = width,
        [BLOCK_ROWS] = features * width,
        [BLOCK_FIRST] = FIRST_UNITS * width / 2,
        [BLOCK_SECOND] = (size_t)FIRST_UNITS * SECOND_UNITS,
        [BLOCK_OUTPUT] = SECOND_UNITS,
        [BLOCK_FIRST_BIAS] = FIRST_UNITS,
        [BLOCK_SECOND_BIAS] = SECOND_UNITS,
        [BLOCK_OUTPUT_BIAS] = 1,
    };

    memset(shape, 0, sizeof *shape);
    shape->width = width;
    for (block b = 0; b < BLOCKS; b++)
        shape->start[b + 1] = shape->start[b] + sizes[b];
    number_rows(shape, topology, DAMA_WHITE);
    number_rows(shape, topology, DAMA_BLACK);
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
