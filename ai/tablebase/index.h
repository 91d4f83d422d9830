/* Where each position of an ending lies in its table. Part of the file format.
 *
 * The index has a digit for each group of like pieces, one for the side to move, and the lowest
 * for the position's word. Groups are placed without regard to each other, which wastes a few
 * indices on pieces that share a square, but lets a move change one digit alone. */
#ifndef DAMA_AI_TABLEBASE_INDEX_H
#define DAMA_AI_TABLEBASE_INDEX_H

#include "ending.h"

enum {
    GROUPS = 4
};

typedef struct group {
    int pieces, first; /* `first` is its first row of terms */
    dama_set cells;    /* where they may stand */
    uint64_t placements, stride;
} group;

typedef struct table_index {
    const dama_variant *variant;
    uint64_t size, turn_stride, words;
    group groups[GROUPS];
    /* What a group's lowest piece adds to the index by standing on a cell, then its next, ... */
    uint64_t terms[DAMA_TABLE_PIECES][DAMA_MAX_CELLS];
} table_index;

static inline int group_of(dama_side side, bool king)
{
    return (int)side + 2 * king;
}

static inline dama_set group_pieces(const dama_position *position, int which)
{
    dama_side side = (dama_side)(which % 2);
    return which / 2 ? dama_kings_of(position, side) : dama_men_of(position, side);
}

/* What one group adds to the index. */
static inline uint64_t index_part(const table_index *n, int which, dama_set pieces)
{
    uint64_t part = 0;
    for (int row = n->groups[which].first; dama_set_any(pieces); row++)
        part += n->terms[row][dama_set_pop(&pieces)];
    return part;
}

uint64_t index_size(const dama_variant *variant, ending e);
void index_init(table_index *n, const dama_variant *variant, ending e);

/* Adds the digit of the position's word. False if the variant does not list that word. */
bool index_add_word(const table_index *n, const dama_position *position, uint64_t *index);
/* For a position of the ending. False if no table holds it, as when a man is on its far row. */
bool index_of_position(const table_index *n, const dama_position *position, uint64_t *index);

/* Every placement of a group, by its digit. The caller frees it. NULL if memory runs out. */
dama_set *index_placements(const table_index *n, int which);

#endif
