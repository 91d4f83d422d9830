/* Moving whole sets across a board, for generators and evaluation. Not part of the stable API.
 *
 * Each function is inlined into its caller, so what the compiler knows of a dama_layout is folded
 * away: a narrow board never touches the high word, and a fixed board shifts by constants. */
#ifndef DAMA_BITBOARD_H
#define DAMA_BITBOARD_H

#include <dama/topology.h>

typedef struct dama_layout {
    const dama_topology *topology;
    const dama_board *fixed; /* the board if it is known at compile time, otherwise NULL */
    bool wide;
} dama_layout;

/* Unrolled, so that each pass knows its direction and those outside a constant mask vanish. */
#define DAMA_FOR_EACH_DIRECTION(direction, mask)                                    \
    _Pragma("GCC unroll 8") for (int(direction) = 0; (direction) < DAMA_DIRECTIONS; \
                                 (direction)++) if ((mask) >> (direction)&1)

/* Returns `set` unchanged, having told the compiler when its high word is empty. */
DAMA_INLINE dama_set dama_trim(dama_layout layout, dama_set set)
{
    return (dama_set){ set.low, layout.wide ? set.high : 0 };
}

DAMA_INLINE dama_set dama_single(dama_layout layout, int cell)
{
    return layout.wide ? dama_set_of(cell) : (dama_set){ UINT64_C(1) << cell, 0 };
}

DAMA_INLINE int dama_shift(dama_layout layout, int direction)
{
    return layout.fixed ? dama_board_shift(layout.fixed, direction)
                        : layout.topology->shift[direction];
}

DAMA_INLINE bool dama_ascends(int direction)
{
    return direction < DAMA_DIRECTIONS / 2;
}

/* The neighbours of `set` in one direction. */
DAMA_INLINE dama_set dama_step(dama_layout layout, dama_set set, int direction)
{
    int by = dama_shift(layout, direction & 3);
    set = dama_trim(layout, dama_set_and(set, layout.topology->has_neighbour[direction]));
    if (dama_ascends(direction))
        return dama_trim(layout,
                         (dama_set){ set.low << by, set.high << by | set.low >> (64 - by) });
    return (dama_set){ set.low >> by | set.high << (64 - by), set.high >> by };
}

/* The cells from which one step leads into `set`. */
DAMA_INLINE dama_set dama_step_back(dama_layout layout, dama_set set, int direction)
{
    return dama_step(layout, set, dama_opposite(direction));
}

/* The unbroken run of `empty` cells that starts next to `cell`. */
DAMA_INLINE dama_set dama_slide(dama_layout layout, int cell, int direction, dama_set empty)
{
    dama_set ray = dama_trim(layout, layout.topology->ray[cell][direction]);
    dama_set stops = dama_set_minus(ray, empty), nearer;
    if (dama_ascends(direction))
        nearer = (dama_set){ stops.low - 1, stops.low ? 0 : stops.high - 1 };
    else if (stops.high)
        nearer = (dama_set){ 0, UINT64_MAX << (63 - __builtin_clzll(stops.high)) };
    else
        nearer = (dama_set){ UINT64_MAX << (63 - __builtin_clzll(stops.low | 1)), UINT64_MAX };
    return dama_set_and(dama_set_and(ray, nearer), empty);
}

#endif
