/* Moving whole sets across a board, for generators and evaluation. Not part of the stable API.
 *
 * Each function is inlined into its caller, so what the compiler knows of a dama_layout is folded
 * away: a narrow board never touches the high word, and a fixed board shifts by constants. */
#ifndef DAMA_BITBOARD_H
#define DAMA_BITBOARD_H

#include <dama/variant.h>

typedef struct dama_layout {
    const dama_topology *topology;
    const dama_board *fixed; /* the board if it is known at compile time, otherwise NULL */
    bool wide;
} dama_layout;

/* Builds a function for processors that have these instructions; see dama_variant.modern. */
#ifdef __x86_64__
#define DAMA_MODERN __attribute__((target("popcnt,bmi,bmi2,lzcnt")))
#else
#define DAMA_MODERN
#endif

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

/* Moves `set` along a direction by one or two steps, heedless of the board's edges. */
DAMA_INLINE dama_set dama_shifted(dama_layout layout, dama_set set, int direction, int steps)
{
    int by = steps * dama_shift(layout, direction & 3);
    set = dama_trim(layout, set);
    if (dama_ascends(direction))
        return dama_trim(layout,
                         (dama_set){ set.low << by, set.high << by | set.low >> (64 - by) });
    return (dama_set){ set.low >> by | set.high << (64 - by), set.high >> by };
}

/* The neighbours of `set` in one direction. */
DAMA_INLINE dama_set dama_step(dama_layout layout, dama_set set, int direction)
{
    return dama_shifted(layout, dama_set_and(set, layout.topology->has_neighbour[direction]),
                        direction, 1);
}

/* The cells from which a jump over one of `victims` would land in `empty`. */
DAMA_INLINE dama_set dama_take_offs(dama_layout layout, dama_set victims, dama_set empty,
                                    int direction)
{
    int back = dama_opposite(direction);
    return dama_set_and(
        dama_set_and(dama_shifted(layout, victims, back, 1), dama_shifted(layout, empty, back, 2)),
        layout.topology->has_two_neighbours[direction]);
}

/* The cells from which one step leads into `set`. */
DAMA_INLINE dama_set dama_step_back(dama_layout layout, dama_set set, int direction)
{
    return dama_step(layout, set, dama_opposite(direction));
}

/* The cell of `set`, which lies on one line and is not empty, that is met first along it. */
DAMA_INLINE int dama_nearest(dama_set set, int direction)
{
    int last = set.high ? 127 - __builtin_clzll(set.high) : 63 - __builtin_clzll(set.low);
    return dama_ascends(direction) ? dama_set_first(set) : last;
}

/* The highest bit of `word`, which is not 0, and all above it. */
DAMA_INLINE uint64_t dama_from_top_bit(uint64_t word)
{
    return ~((uint64_t)INT64_MAX >> __builtin_clzll(word));
}

/* The unbroken run of `empty` cells that starts next to `cell`. */
DAMA_INLINE dama_set dama_slide(dama_layout layout, int cell, int direction, dama_set empty)
{
    dama_set ray = dama_trim(layout, layout.topology->ray[cell][direction]);
    dama_set stops = dama_set_minus(ray, empty), nearer;
    if (dama_ascends(direction))
        nearer = (dama_set){ stops.low - 1, layout.wide && !stops.low ? stops.high - 1 : 0 };
    else if (stops.high)
        nearer = (dama_set){ 0, dama_from_top_bit(stops.high) };
    else
        nearer = (dama_set){ dama_from_top_bit(stops.low | 1), UINT64_MAX };
    return dama_set_and(dama_set_and(ray, nearer), empty);
}

/* dama_play() for inner loops. `after` is not `before`. On a narrow board only the low words are
 * written, so its high words must be 0 already. */
DAMA_INLINE void dama_play_into(bool wide, const dama_variant *variant, const dama_position *before,
                                const dama_move *move, dama_position *after)
{
    dama_layout layout = { .wide = wide };
    dama_side us = before->turn, them = dama_opponent(us);
    dama_set from = dama_single(layout, move->from), to = dama_single(layout, move->to);
    /* A mask, since a branch on the kind of piece would often be mispredicted. */
    uint64_t if_king = 0 - (uint64_t)(move->crowns | dama_set_meets(before->kings, from));
    dama_set ours = dama_set_or(dama_set_minus(before->pieces[us], from), to);
    dama_set theirs = dama_set_minus(before->pieces[them], move->captured);
    dama_set kings = dama_set_or(dama_set_minus(before->kings, dama_set_or(from, move->captured)),
                                 dama_set_and(to, (dama_set){ if_king, if_king }));

    after->pieces[us].low = ours.low;
    after->pieces[them].low = theirs.low;
    after->kings.low = kings.low;
    if (wide) {
        after->pieces[us].high = ours.high;
        after->pieces[them].high = theirs.high;
        after->kings.high = kings.high;
    }
    after->turn = them;
    after->word = 0;
    if (variant->next_word) {
        after->word = variant->next_word(variant, before, move);
        if (variant->uncover)
            variant->uncover(before, move, after);
    }
}

#endif
