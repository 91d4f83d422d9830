#include "motion.h"

#include <adwaita.h>
#include <math.h>

/* The pieces as they were before the move, and no marks but the framed squares. */
static json_t *first_frame(const json_t *motion, const json_t *board)
{
    json_t *frame = json_deep_copy(board);
    json_object_del(frame, "arrow");
    json_object_del(frame, "shapes");
    FOR_EACH(cell, i, frame, "cells") {
        const json_t *before =
            cell_named(json_object_get(motion, "board"), field_text(cell, "name"));
        json_t *marks = json_pack("[s* s*]", cell_has(cell, "chosen") ? "chosen" : NULL,
                                  cell_has(cell, "from") || cell_has(cell, "to") ? "to" : NULL);
        json_object_set_new(cell, "marks", marks);
        json_object_set_new(cell, "king", json_boolean(field_flag(before, "king")));
        if (cell_is_occupied(before))
            json_object_set(cell, "side", json_object_get(before, "side"));
        else
            json_object_del(cell, "side");
    }
    return frame;
}

/* Lifts a jumped piece, or leaves its ghost. */
static void take(json_t *victim, bool at_once)
{
    if (at_once)
        json_object_del(victim, "side");
    else
        json_object_set_new(victim, "marks", json_pack("[s]", "ghost"));
}

static void lift(json_t *frame, json_t *cell, point at)
{
    json_t *flier = json_copy(cell);
    json_object_set_new(flier, "x", json_real(at.x));
    json_object_set_new(flier, "y", json_real(at.y));
    json_object_set_new(frame, "flier", flier);
    json_object_del(cell, "side");
}

json_t *motion_drag(const json_t *board, int cell, point at)
{
    json_t *frame = json_deep_copy(board);
    lift(frame, cell_at(frame, cell), at);
    return frame;
}

json_t *motion_sketch(const json_t *board, int cell, point at, const char *colour)
{
    json_t *frame = json_deep_copy(board);
    int end = cell_under(board, at);
    if (!json_object_get(frame, "shapes"))
        field_set(frame, "shapes", json_array());
    json_array_append_new(
        json_object_get(frame, "shapes"),
        json_pack("{ss ss* ss}", "from", field_text(cell_at(board, cell), "name"), "to",
                  end == cell || end == NO_CELL ? NULL : field_text(cell_at(board, end), "name"),
                  "colour", colour));
    return frame;
}

static double distance(point a, point b)
{
    return hypot(a.x - b.x, a.y - b.y);
}

json_t *motion_frame(const json_t *motion, const json_t *board, double legs)
{
    const json_t *route = json_object_get(motion, "legs");
    size_t done = MIN((size_t)legs, json_array_size(route) - 1);
    json_t *frame = first_frame(motion, board);
    json_t *origin = cell_named(frame, field_text(motion, "from"));
    point at = cell_centre(origin);

    for (size_t i = 0; i <= done; i++) {
        const json_t *leg = json_array_get(route, i);
        json_t *victim = cell_named(frame, field_text(leg, "victim"));
        double share = i < done ? 1 : adw_easing_ease(ADW_EASE_IN_OUT_SINE, legs - (double)done);
        point from = at, to = cell_centre(cell_named(frame, field_text(leg, "to")));

        at = (point){ adw_lerp(from.x, to.x, share), adw_lerp(from.y, to.y, share) };
        if (victim && distance(from, at) >= distance(from, cell_centre(victim)))
            take(victim, field_flag(motion, "at_once"));
    }
    lift(frame, origin, at);
    return frame;
}
