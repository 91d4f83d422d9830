/* The forward pass for each kind of processor, and the steps that they share. */
#ifndef DAMA_AI_NETWORK_FORWARD_H
#define DAMA_AI_NETWORK_FORWARD_H

#include "network.h"

/* Each but the first exists only on its own kind of machine. */
network_function forward_portable, forward_avx2, forward_avx512, forward_wasm;

/* The rows by which two positions differ. The shorter list is filled up with the row of zeros, so
 * that one loop applies both. */
typedef struct changes {
    size_t noted, added_count, removed_count;
    uint16_t added[DAMA_MAX_CELLS + WORD_BITS], removed[DAMA_MAX_CELLS + WORD_BITS];
} changes;

DAMA_INLINE uint64_t holding_at(half_board half, int bit)
{
    return (half.white >> bit & 1) * HOLDS_WHITE | (half.black >> bit & 1) * HOLDS_BLACK |
           (half.kings >> bit & 1) * HOLDS_KING;
}

/* It has no branch on whether there is a row, which would be mispredicted half the time. */
DAMA_INLINE void note_change(changes *c, uint16_t gone, uint16_t come)
{
    c->added[c->noted] = c->removed[c->noted] = 0;
    c->noted++;
    c->removed[c->removed_count] = gone;
    c->removed_count += gone != 0;
    c->added[c->added_count] = come;
    c->added_count += come != 0;
}

DAMA_INLINE void note_changes(changes *c, const uint16_t (*row)[HOLDINGS], half_board before,
                              half_board after)
{
    uint64_t changed =
        (before.white ^ after.white) | (before.black ^ after.black) | (before.kings ^ after.kings);
    for (; changed; changed &= changed - 1) {
        int bit = __builtin_ctzll(changed);
        note_change(c, row[bit][holding_at(before, bit)], row[bit][holding_at(after, bit)]);
    }
}

DAMA_INLINE void note_word(changes *c, const network_shape *shape, accumulator *a,
                           const dama_position *position)
{
    uint16_t rows[WORD_BITS];
    size_t count = shape_word_rows(shape, position, rows);
    for (size_t i = 0; i < count || i < a->word_count; i++) {
        uint16_t gone = i < a->word_count ? a->word_rows[i] : 0, come = i < count ? rows[i] : 0;
        if (gone != come)
            note_change(c, gone, come);
        a->word_rows[i] = come;
    }
    a->word_count = count;
}

DAMA_INLINE half_board low_half(const dama_position *p)
{
    return (half_board){ p->pieces[DAMA_WHITE].low, p->pieces[DAMA_BLACK].low, p->kings.low };
}

DAMA_INLINE half_board high_half(const dama_position *p)
{
    return (half_board){ p->pieces[DAMA_WHITE].high, p->pieces[DAMA_BLACK].high, p->kings.high };
}

/* Moves the accumulator on to `position`, all but its sums. Returns the length of the lists. */
DAMA_INLINE size_t find_changes(changes *c, const dama_network *n, accumulator *a,
                                const dama_position *position)
{
    const uint16_t(*row)[HOLDINGS] = n->shape.row[position->turn];
    c->noted = c->added_count = c->removed_count = 0;
    note_changes(c, row, a->low, low_half(position));
    note_changes(c, row + 64, a->high, high_half(position));
    if (position->word | a->word_count)
        note_word(c, &n->shape, a, position);
    a->low = low_half(position);
    a->high = high_half(position);
    return c->added_count > c->removed_count ? c->added_count : c->removed_count;
}

/* The result, from the weighted sum of the last layer's units. */
DAMA_INLINE int32_t log_odds(const dama_network *n, int32_t sum, const dama_position *position)
{
    return (sum + *network_block(n, BLOCK_OUTPUT_BIAS) * UNIT_ONE) / UNIT_ONE +
           material_lead(position, &n->fields[FIELD_MAN]);
}

#endif
