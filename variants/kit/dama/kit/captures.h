/* Finding who can capture, for a whole side at once. Private to the kit. */
#ifndef DAMA_KIT_CAPTURES_H
#define DAMA_KIT_CAPTURES_H

#include <dama/kit/hunt.h>
#include <dama/kit/quiet.h>

/* The cells from which a man, or a king, could jump along a direction without a run-up. */
DAMA_INLINE dama_set kit_take_offs(kit_view view, const kit_field *field, bool king, int direction)
{
    return dama_take_offs(view.layout, field->prey[king], field->empty, direction);
}

DAMA_INLINE dama_set kit_all_take_offs(kit_view view, const kit_field *field, dama_side us,
                                       bool king)
{
    dama_set any = DAMA_EMPTY_SET;
    DAMA_FOR_EACH_DIRECTION(direction, kit_gait(view, us, king).captures) {
        any = dama_set_or(any, kit_take_offs(view, field, king, direction));
    }
    return any;
}

/* Whether the slides that look for a king's jumps are also exactly its quiet moves. */
DAMA_INLINE bool kit_counts_while_hunting(kit_view view)
{
    const dama_facts *facts = &view.rules->facts;
    return facts->king_range != DAMA_SHORT && facts->king.moves == facts->king.captures &&
           !view.hooks->quiet_targets;
}

/* Those of `kings` that have a jump. Adds to `slides` the squares that flying ones can reach. */
DAMA_INLINE dama_set kit_hunting_kings(kit_view view, const kit_field *field, dama_side us,
                                       dama_set kings, size_t *slides)
{
    if (!dama_set_any(kings))
        return kings;

    dama_set hunters = dama_set_and(kings, kit_all_take_offs(view, field, us, true));
    while (kit_range(view, true) != DAMA_SHORT && dama_set_any(kings)) {
        int cell = dama_set_pop(&kings);
        dama_set reach = DAMA_EMPTY_SET, take_offs = DAMA_EMPTY_SET;
        DAMA_FOR_EACH_DIRECTION(direction, kit_gait(view, us, true).captures) {
            dama_set slide = dama_slide(view.layout, cell, direction, field->empty);
            reach = dama_set_or(reach, slide);
            take_offs = dama_set_or(
                take_offs, dama_set_and(slide, kit_take_offs(view, field, true, direction)));
        }
        *slides += (size_t)dama_set_count(reach);
        if (dama_set_any(take_offs))
            hunters = dama_set_or(hunters, dama_single(view.layout, cell));
    }
    return hunters;
}

/* Those of `men` whose first jump may not be their last. */
DAMA_INLINE dama_set kit_men_that_go_on(kit_view view, const kit_field *field, dama_side us,
                                        dama_set men)
{
    dama_set onward = kit_all_take_offs(view, field, us, false), found = DAMA_EMPTY_SET;
    if (view.rules->promotion == DAMA_CROWN_AND_GO_ON)
        onward = dama_set_or(onward, view.layout.topology->far_row[us]);
    DAMA_FOR_EACH_DIRECTION(direction, kit_gait(view, us, false).captures) {
        found = dama_set_or(
            found, dama_set_and(kit_take_offs(view, field, false, direction),
                                dama_shifted(view.layout, onward, dama_opposite(direction), 2)));
    }
    return dama_set_and(found, men);
}

DAMA_INLINE void kit_add_single_jumps(kit_view view, const kit_field *field, dama_side us,
                                      dama_set men, kit_sink *sink)
{
    DAMA_FOR_EACH_DIRECTION(direction, kit_gait(view, us, false).captures) {
        dama_set jumpers = dama_set_and(kit_take_offs(view, field, false, direction), men);
        kit_emit(view, sink, dama_shifted(view.layout, jumpers, direction, 2),
                 (kit_stride){ .shift = 2 * dama_shift(view.layout, direction), .jumps = true },
                 view.layout.topology->far_row[us]);
    }
}

/* How many captures of two pieces `men` have, or 0 if one of them may take a third. For men that
 * capture only diagonally, or never so: no three of their jumps can close a ring. */
DAMA_INLINE size_t kit_count_double_jumps(kit_view view, const kit_field *field, dama_side us,
                                          dama_set men)
{
    unsigned ways = kit_gait(view, us, false).captures;
    dama_set third = DAMA_EMPTY_SET;
    size_t count = 0;
    DAMA_FOR_EACH_DIRECTION(second, ways) {
        dama_set stops = DAMA_EMPTY_SET, onward = DAMA_EMPTY_SET;
        DAMA_FOR_EACH_DIRECTION(other, ways & ~(1U << dama_opposite(second))) {
            dama_set take_offs = kit_take_offs(view, field, false, other);
            dama_set here =
                dama_set_and(dama_shifted(view.layout, dama_set_and(men, take_offs), other, 2),
                             kit_take_offs(view, field, false, second));
            count += (size_t)dama_set_count(here);
            stops = dama_set_or(stops, here);
            onward = dama_set_or(onward, take_offs);
        }
        third =
            dama_set_or(third, dama_set_and(dama_shifted(view.layout, stops, second, 2), onward));
    }
    return dama_set_any(third) ? 0 : count;
}

/* The legal moves when some of `men` and `kings` have a jump. Most captures are a jump or two by a
 * man, and those are found for all men at once. The rest are hunted piece by piece. */
DAMA_INLINE size_t kit_generate_captures(kit_view view, const dama_variant *variant,
                                         const dama_position *position, const kit_field *field,
                                         dama_side us, dama_set men, dama_set kings, kit_sink sink)
{
    unsigned ways = view.rules->facts.man.captures;
    bool only_men = !kit_needs_routes(view) && !view.hooks->may_end && !dama_set_any(kings);
    dama_set going_on = kit_men_that_go_on(view, field, us, men);

    if (only_men && !dama_set_any(going_on)) {
        kit_add_single_jumps(view, field, us, men, &sink);
        return sink.count;
    }
    if (!kit_ranks_routes(view) && view.rules->precedence == DAMA_MOST_PIECES &&
        view.rules->promotion == DAMA_CROWN_AT_END && dama_set_any(going_on)) {
        men = going_on;
        if (only_men && !sink.capacity &&
            (view.layout.fixed || view.directions != DAMA_ANY_DIRECTION) &&
            !(ways & DAMA_DIAGONAL && ways & DAMA_ORTHOGONAL) &&
            (sink.count = kit_count_double_jumps(view, field, us, men)))
            return sink.count;
    }
    return kit_hunt_with(variant, position, dama_set_or(men, kings), sink.moves, sink.capacity);
}

#endif
