#include "motion.h"

#include <adwaita.h>
#include <math.h>

/* Only its cells are its own, since one is made for every frame. */
static json_t *copy_of(json_t *board)
{
    json_t *frame = json_copy(board), *cells = json_array();
    FOR_EACH(cell, i, board, "cells")
        json_array_append_new(cells, json_copy(cell));
    field_set(frame, "cells", cells);
    return frame;
}

/* Gives `holder` the pieces of `source`, which may be NULL. */
static void set_pieces(json_t *holder, const json_t *source)
{
    static const char *const keys[] = { "side", "king", "stack" };
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++) {
        json_object_del(holder, keys[i]);
        field_set(holder, keys[i], json_incref(json_object_get(source, keys[i])));
    }
}

/* The pieces as they were before the move, and no marks but the framed squares. */
static json_t *first_frame(const json_t *motion, json_t *board)
{
    json_t *frame = copy_of(board);
    json_object_del(frame, "arrow");
    json_object_del(frame, "shapes");
    FOR_EACH(cell, i, frame, "cells") {
        const json_t *before =
            cell_named(json_object_get(motion, "board"), field_text(cell, "name"));
        json_t *marks = json_pack("[s* s*]", cell_has(cell, "chosen") ? "chosen" : NULL,
                                  cell_has(cell, "from") || cell_has(cell, "to") ? "to" : NULL);
        json_object_set_new(cell, "marks", marks);
        set_pieces(cell, before);
    }
    return frame;
}

/* Lifts a jumped piece, or leaves its ghost. */
static void take(json_t *victim, json_t *mover, const json_t *leg)
{
    if (json_object_get(leg, "left")) {
        set_pieces(victim, json_object_get(leg, "left"));
        set_pieces(mover, json_object_get(leg, "carried"));
    } else {
        json_object_set_new(victim, "marks", json_pack("[s]", "ghost"));
    }
}

static void lift(json_t *frame, json_t *origin, point at)
{
    json_t *flier = json_pack("{sf sf}", "x", at.x, "y", at.y);
    set_pieces(flier, origin);
    set_pieces(origin, NULL);
    json_object_set_new(frame, "flier", flier);
}

json_t *motion_drag(json_t *board, int cell, point at)
{
    json_t *frame = copy_of(board);
    lift(frame, cell_at(frame, cell), at);
    return frame;
}

json_t *motion_sketch(json_t *board, int cell, point at, const char *colour)
{
    json_t *frame = copy_of(board);
    int end = cell_under(board, at);
    json_t *shapes = json_object_get(board, "shapes");
    field_set(frame, "shapes", shapes ? json_copy(shapes) : json_array());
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

json_t *motion_frame(const json_t *motion, json_t *board, double legs)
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
            take(victim, origin, leg);
    }
    lift(frame, origin, at);
    return frame;
}
