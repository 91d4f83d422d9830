/* The generator's entry points, and quiet moves. Private to the kit.
 * The file that includes it goes on to define kit_view_of(), and so decides how much of the rules
 * the compiler knows. */
#ifndef DAMA_KIT_GENERATOR_H
#define DAMA_KIT_GENERATOR_H

#include <dama/kit/captures.h>

/* Where quiet moves go. With a constant capacity of 0, they are only counted. */
typedef struct kit_sink {
    dama_move *moves;
    size_t count, capacity;
} kit_sink;

/* Adds a move to each of `targets`: from `origin`, or else from `shift` cells before it. */
DAMA_INLINE void kit_emit(kit_view view, kit_sink *sink, dama_set targets, int origin, int shift,
                          dama_set crowning)
{
    while (dama_set_any(targets) && sink->count < sink->capacity) {
        int to = dama_set_pop(&targets);
        sink->moves[sink->count++] = (dama_move){
            .from = (uint8_t)(shift ? to - shift : origin),
            .to = (uint8_t)to,
            .crowns = dama_set_meets(crowning, dama_single(view.layout, to)),
        };
    }
    if (!sink->capacity || dama_set_any(targets))
        sink->count += (size_t)dama_set_count(targets);
}

/* Where the table lets one piece go without capturing. */
DAMA_INLINE dama_set kit_usual_targets(kit_view view, dama_side us, bool king, int from,
                                       dama_set empty)
{
    dama_set targets = DAMA_EMPTY_SET;
    DAMA_FOR_EACH_DIRECTION(direction, kit_gait(view, us, king).moves) {
        targets = dama_set_or(
            targets, kit_range(view, king) == DAMA_SHORT
                         ? dama_step(view.layout, dama_single(view.layout, from), direction)
                         : dama_slide(view.layout, from, direction, empty));
    }
    return dama_set_and(targets, empty);
}

/* Adds the quiet moves of all the men, or all the kings, of `us`. */
DAMA_INLINE void kit_add_quiet(kit_view view, const dama_position *position, dama_side us,
                               bool king, kit_sink *sink)
{
    dama_layout layout = view.layout;
    const dama_topology *topology = layout.topology;
    const dama_hooks *hooks = &view.rules->hooks;
    dama_set empty = dama_trim(layout, dama_set_minus(topology->cells, dama_occupied(position)));
    dama_set crowning = king ? DAMA_EMPTY_SET : topology->far_row[us];
    dama_set pieces =
        dama_trim(layout, king ? dama_kings_of(position, us) : dama_men_of(position, us));

    if (kit_range(view, king) == DAMA_SHORT && !hooks->quiet_targets) {
        DAMA_FOR_EACH_DIRECTION(direction, kit_gait(view, us, king).moves) {
            kit_emit(view, sink, dama_set_and(dama_step(layout, pieces, direction), empty), 0,
                     dama_shift(layout, direction), crowning);
        }
        return;
    }
    while (dama_set_any(pieces)) {
        int from = dama_set_pop(&pieces);
        dama_set targets = kit_usual_targets(view, us, king, from, empty);
        if (hooks->quiet_targets)
            targets = dama_trim(layout, hooks->quiet_targets(topology, position, from, targets));
        kit_emit(view, sink, targets, from, 0, crowning);
    }
}

DAMA_INLINE size_t kit_generate_for(dama_side us, const dama_variant *variant,
                                    const dama_position *position, bool quiet, kit_sink sink)
{
    kit_view view = kit_view_of(variant);
    if (view.rules->facts.goal == DAMA_GOAL_FIRST_KING && dama_set_any(position->kings))
        return 0;

    dama_set hunters = kit_hunters(view, position, us);
    if (dama_set_any(hunters))
        return kit_hunt_with(variant, position, hunters, sink.moves, sink.capacity);
    if (quiet) {
        kit_add_quiet(view, position, us, false, &sink);
        kit_add_quiet(view, position, us, true, &sink);
    }
    return sink.count;
}

/* One copy for each side, in which its directions are constants. */
DAMA_INLINE size_t kit_generate(const dama_variant *variant, const dama_position *position,
                                bool quiet, kit_sink sink)
{
    return position->turn == DAMA_WHITE
               ? kit_generate_for(DAMA_WHITE, variant, position, quiet, sink)
               : kit_generate_for(DAMA_BLACK, variant, position, quiet, sink);
}

static size_t kit_legal_moves(const dama_variant *variant, const dama_position *position,
                              dama_move *moves, size_t capacity)
{
    return kit_generate(variant, position, true, (kit_sink){ moves, 0, capacity });
}

static size_t kit_forced_captures(const dama_variant *variant, const dama_position *position,
                                  dama_move *moves, size_t capacity)
{
    return kit_generate(variant, position, false, (kit_sink){ moves, 0, capacity });
}

static size_t kit_count_moves(const dama_variant *variant, const dama_position *position)
{
    return kit_generate(variant, position, true, (kit_sink){ NULL, 0, 0 });
}

#define KIT_FUNCTIONS                                                                             \
    .legal_moves = kit_legal_moves, .forced_captures = kit_forced_captures,                       \
    .count_moves = kit_count_moves, .next_legs = dama_kit_next_legs, .outcome = dama_kit_outcome, \
    .advance = dama_kit_advance, .explain = dama_kit_explain

#endif
