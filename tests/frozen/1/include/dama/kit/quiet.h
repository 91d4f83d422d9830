/* Listing moves, and those that capture nothing. Private to the kit. */
#ifndef DAMA_KIT_QUIET_H
#define DAMA_KIT_QUIET_H

#include <dama/kit/jump.h>

/* Where moves go. With a constant capacity of 0, they are only counted. */
typedef struct kit_sink {
    dama_move *moves;
    size_t count, capacity;
} kit_sink;

/* How some moves reach their targets: from `origin`, or else from `shift` cells before each. */
typedef struct kit_stride {
    int origin, shift;
    bool jumps; /* over the cell half-way */
} kit_stride;

DAMA_INLINE void kit_emit(kit_view view, kit_sink *sink, dama_set targets, kit_stride stride,
                          dama_set crowning)
{
    while (dama_set_any(targets) && sink->count < sink->capacity) {
        int to = dama_set_pop(&targets);
        sink->moves[sink->count++] = (dama_move){
            .captured =
                stride.jumps ? dama_single(view.layout, to - stride.shift / 2) : DAMA_EMPTY_SET,
            .from = (uint8_t)(stride.shift ? to - stride.shift : stride.origin),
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
    const dama_hooks *hooks = view.hooks;
    dama_set empty = dama_trim(layout, dama_set_minus(topology->cells, dama_occupied(position)));
    dama_set crowning = king ? DAMA_EMPTY_SET : topology->far_row[us];
    dama_set pieces =
        dama_trim(layout, king ? dama_kings_of(position, us) : dama_men_of(position, us));

    if (kit_range(view, king) == DAMA_SHORT && !hooks->quiet_targets) {
        DAMA_FOR_EACH_DIRECTION(direction, kit_gait(view, us, king).moves) {
            kit_emit(view, sink, dama_set_and(dama_step(layout, pieces, direction), empty),
                     (kit_stride){ .shift = dama_shift(layout, direction) }, crowning);
        }
        return;
    }
    while (dama_set_any(pieces)) {
        int from = dama_set_pop(&pieces);
        dama_set targets = kit_usual_targets(view, us, king, from, empty);
        if (hooks->quiet_targets)
            targets = dama_trim(layout, hooks->quiet_targets(topology, position, from, targets));
        kit_emit(view, sink, targets, (kit_stride){ .origin = from }, crowning);
    }
}

#endif
