/* The forward pass for each kind of processor, and the steps that they share. */
#ifndef DAMA_AI_NETWORK_FORWARD_H
#define DAMA_AI_NETWORK_FORWARD_H

#include "network.h"

/* Each but the first exists only on its own kind of machine. */
network_function forward_portable, forward_avx2, forward_avx512, forward_wasm;

/* The rows by which two positions differ. The shorter list is filled up with the row of zeros, so
 * that one loop applies both. */
typedef struct changes {
    size_t squares, added_count, removed_count;
    uint16_t added[DAMA_MAX_CELLS], removed[DAMA_MAX_CELLS];
} changes;

DAMA_INLINE uint64_t holding_at(half_board half, int bit)
{
    return (half.white >> bit & 1) * HOLDS_WHITE | (half.black >> bit & 1) * HOLDS_BLACK |
           (half.kings >> bit & 1) * HOLDS_KING;
}

/* It has no branch on what a square holds, which would be mispredicted half the time. */
DAMA_INLINE void note_changes(changes *c, const uint16_t (*row)[HOLDINGS], half_board before,
                              half_board after)
{
    uint64_t changed =
        (before.white ^ after.white) | (before.black ^ after.black) | (before.kings ^ after.kings);
    for (; changed; changed &= changed - 1) {
        int bit = __builtin_ctzll(changed);
        uint16_t gone = row[bit][holding_at(before, bit)], come = row[bit][holding_at(after, bit)];
        c->added[c->squares] = c->removed[c->squares] = 0;
        c->squares++;
        c->removed[c->removed_count] = gone;
        c->removed_count += gone != 0;
        c->added[c->added_count] = come;
        c->added_count += come != 0;
    }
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
    c->squares = c->added_count = c->removed_count = 0;
    note_changes(c, row, a->low, low_half(position));
    note_changes(c, row + 64, a->high, high_half(position));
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
