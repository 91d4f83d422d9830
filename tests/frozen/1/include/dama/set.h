/* Sets of cells. A cell is a bit number; the topology says which square it stands for. */
#ifndef DAMA_SET_H
#define DAMA_SET_H

#include <dama/base.h>

enum {
    DAMA_MAX_CELLS = 128,
    DAMA_NO_CELL = 255
};

typedef struct dama_set {
    uint64_t low, high;
} dama_set;

#define DAMA_EMPTY_SET ((dama_set){ 0, 0 })

DAMA_INLINE dama_set dama_set_of(int cell)
{
    uint64_t bit = UINT64_C(1) << (cell & 63);
    uint64_t upper = 0 - (uint64_t)(cell >> 6 & 1);
    return (dama_set){ bit & ~upper, bit & upper };
}

DAMA_INLINE dama_set dama_set_or(dama_set a, dama_set b)
{
    return (dama_set){ a.low | b.low, a.high | b.high };
}

DAMA_INLINE dama_set dama_set_and(dama_set a, dama_set b)
{
    return (dama_set){ a.low & b.low, a.high & b.high };
}

DAMA_INLINE dama_set dama_set_minus(dama_set a, dama_set b)
{
    return (dama_set){ a.low & ~b.low, a.high & ~b.high };
}

DAMA_INLINE dama_set dama_set_with(dama_set set, int cell)
{
    return dama_set_or(set, dama_set_of(cell));
}

DAMA_INLINE dama_set dama_set_without(dama_set set, int cell)
{
    return dama_set_minus(set, dama_set_of(cell));
}

DAMA_INLINE bool dama_set_any(dama_set set)
{
    return (set.low | set.high) != 0;
}

DAMA_INLINE bool dama_set_meets(dama_set a, dama_set b)
{
    return dama_set_any(dama_set_and(a, b));
}

DAMA_INLINE bool dama_set_equal(dama_set a, dama_set b)
{
    return ((a.low ^ b.low) | (a.high ^ b.high)) == 0;
}

DAMA_INLINE bool dama_set_has(dama_set set, int cell)
{
    return (cell < 64 ? set.low : set.high) >> (cell & 63) & 1;
}

DAMA_INLINE int dama_set_count(dama_set set)
{
    return __builtin_popcountll(set.low) + (set.high ? __builtin_popcountll(set.high) : 0);
}

/* The lowest cell of a set that is not empty. */
DAMA_INLINE int dama_set_first(dama_set set)
{
    return set.low || !set.high ? __builtin_ctzll(set.low) : 64 + __builtin_ctzll(set.high);
}

/* Removes and returns the lowest cell of a set that is not empty. */
DAMA_INLINE int dama_set_pop(dama_set *set)
{
    int cell = dama_set_first(*set);
    set->high &= set->high - (set->low == 0);
    set->low &= set->low - 1;
    return cell;
}

#endif
