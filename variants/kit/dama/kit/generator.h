/* The generator's entry points. Private to the kit.
 * The file that includes it goes on to define kit_view_of(), and so decides how much of the rules
 * the compiler knows. */
#ifndef DAMA_KIT_GENERATOR_H
#define DAMA_KIT_GENERATOR_H

#include <dama/kit/captures.h>

DAMA_INLINE size_t kit_generate_for(dama_side us, const dama_variant *variant,
                                    const dama_position *position, kit_sink sink)
{
    kit_view view = kit_view_of(variant);
    if (view.rules->facts.goal == DAMA_GOAL_FIRST_KING && dama_set_any(position->kings))
        return 0;

    kit_field field = kit_field_of(view, position, us);
    size_t king_moves = 0;
    dama_set men = dama_set_and(dama_trim(view.layout, dama_men_of(position, us)),
                                kit_all_take_offs(view, &field, us, false));
    dama_set kings = dama_trim(view.layout, dama_kings_of(position, us));
    kings = kit_hunting_kings(view, &field, us, kings, &king_moves);

    if (dama_set_any(dama_set_or(men, kings))) {
        sink.count = kit_generate_captures(view, variant, position, &field, us, men, kings, sink);
        if (!kit_may_decline(view) || sink.count == DAMA_NO_MEMORY)
            return sink.count;
    }
    kit_add_quiet(view, position, us, false, &sink);
    if (!sink.capacity && kit_counts_while_hunting(view))
        return sink.count + king_moves;
    kit_add_quiet(view, position, us, true, &sink);
    return sink.count;
}

/* One copy for each side, in which its directions are constants. */
DAMA_INLINE size_t kit_generate(const dama_variant *variant, const dama_position *position,
                                kit_sink sink)
{
    return position->turn == DAMA_WHITE ? kit_generate_for(DAMA_WHITE, variant, position, sink)
                                        : kit_generate_for(DAMA_BLACK, variant, position, sink);
}

DAMA_MODERN static size_t kit_modern_legal_moves(const dama_variant *variant,
                                                 const dama_position *position, dama_move *moves,
                                                 size_t capacity)
{
    return kit_generate(variant, position, (kit_sink){ moves, 0, capacity });
}

DAMA_MODERN static size_t kit_modern_count_moves(const dama_variant *variant,
                                                 const dama_position *position)
{
    return kit_generate(variant, position, (kit_sink){ NULL, 0, 0 });
}

static size_t kit_legal_moves(const dama_variant *variant, const dama_position *position,
                              dama_move *moves, size_t capacity)
{
    if (variant->modern)
        return kit_modern_legal_moves(variant, position, moves, capacity);
    return kit_generate(variant, position, (kit_sink){ moves, 0, capacity });
}

static size_t kit_count_moves(const dama_variant *variant, const dama_position *position)
{
    return variant->modern ? kit_modern_count_moves(variant, position)
                           : kit_legal_moves(variant, position, NULL, 0);
}

DAMA_INLINE bool kit_can_capture(kit_view view, const dama_position *position, dama_side side)
{
    kit_field field = kit_field_of(view, position, side);
    size_t slides = 0;
    dama_set kings = kit_hunting_kings(
        view, &field, side, dama_trim(view.layout, dama_kings_of(position, side)), &slides);
    bool by_a_man =
        dama_set_meets(dama_men_of(position, side), kit_all_take_offs(view, &field, side, false));
    return by_a_man | dama_set_any(kings);
}

static bool kit_has_only_captures(const dama_variant *variant, const dama_position *position,
                                  dama_side side)
{
    dama_position turned = *position;
    turned.turn = side;
    return kit_can_capture(kit_view_of(variant), position, side) &&
           kit_count_moves(variant, &turned) == dama_kit_long_captures(variant, &turned, NULL, 0);
}

static bool kit_must_capture(const dama_variant *variant, const dama_position *position,
                             dama_side side)
{
    kit_view view = kit_view_of(variant);
    if (view.rules->facts.goal == DAMA_GOAL_FIRST_KING && dama_set_any(position->kings))
        return false;
    if (kit_may_decline(view))
        return kit_has_only_captures(variant, position, side);
    return side == DAMA_WHITE ? kit_can_capture(view, position, DAMA_WHITE)
                              : kit_can_capture(view, position, DAMA_BLACK);
}

#define KIT_FUNCTIONS                                                  \
    .legal_moves = kit_legal_moves, .count_moves = kit_count_moves,    \
    .must_capture = kit_must_capture, .next_legs = dama_kit_next_legs, \
    .next_stops = dama_kit_next_stops, .explain = dama_kit_explain

#endif
