#include "artwork.h"

#include "support/array.h"

#include <math.h>

#define PIECE_THICKNESS 0.05

static void use(cairo_t *cr, GdkRGBA ink)
{
    gdk_cairo_set_source_rgba(cr, &ink);
}

static void add_stop(cairo_pattern_t *gradient, double offset, GdkRGBA ink)
{
    cairo_pattern_add_color_stop_rgba(gradient, offset, (double)ink.red, (double)ink.green,
                                      (double)ink.blue, (double)ink.alpha);
}

static void use_gradient(cairo_t *cr, cairo_pattern_t *gradient, GdkRGBA from, GdkRGBA to)
{
    add_stop(gradient, 0, from);
    add_stop(gradient, 1, to);
    cairo_set_source(cr, gradient);
    cairo_pattern_destroy(gradient);
}

static void use_fall(cairo_t *cr, double reach, GdkRGBA top, GdkRGBA bottom)
{
    use_gradient(cr, cairo_pattern_create_linear(0, -reach, 0, reach), top, bottom);
}

static void circle(cairo_t *cr, double x, double y, double radius)
{
    cairo_new_sub_path(cr);
    cairo_arc(cr, x, y, radius, 0, 2 * G_PI);
}

static void stroke(cairo_t *cr, double width)
{
    cairo_set_line_width(cr, width);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_stroke(cr);
}

static void draw_shadow(cairo_t *cr)
{
    const double drop = PIECE_THICKNESS * 0.9, reach = PIECE_RADIUS + 0.065;
    use_gradient(cr, cairo_pattern_create_radial(0, drop, PIECE_RADIUS - 0.05, 0, drop, reach),
                 (GdkRGBA){ 0, 0, 0, 0.45F }, (GdkRGBA){ 0, 0, 0, 0 });
    circle(cr, 0, drop, reach);
    cairo_fill(cr);
}

static void draw_crown(cairo_t *cr, GdkRGBA gold)
{
    static const point crown[] = {
        { -0.165, 0.15 }, { -0.215, -0.095 }, { -0.095, 0.01 }, { 0, -0.155 },
        { 0.095, 0.01 },  { 0.215, -0.095 },  { 0.165, 0.15 },
    };
    for (size_t i = 0; i < COUNT_OF(crown); i++)
        cairo_line_to(cr, crown[i].x, crown[i].y);
    cairo_close_path(cr);
    for (size_t tip = 1; tip < COUNT_OF(crown); tip += 2)
        circle(cr, crown[tip].x, crown[tip].y, 0.036);

    cairo_path_t *shape = cairo_copy_path(cr);
    use(cr, colour_shade(gold, -0.5));
    stroke(cr, 0.036);
    cairo_append_path(cr, shape);
    cairo_path_destroy(shape);
    use_fall(cr, 0.18, colour_shade(gold, 0.3), colour_shade(gold, -0.08));
    cairo_fill(cr);

    cairo_move_to(cr, -0.165, 0.092);
    cairo_line_to(cr, 0.165, 0.092);
    use(cr, colour_shade(gold, -0.4));
    stroke(cr, 0.018);
}

/* Lit from above, so the upper edge of a groove is in shadow. */
static void draw_groove(cairo_t *cr, GdkRGBA base, double radius)
{
    circle(cr, 0, 0, radius);
    use_fall(cr, radius, colour_shade(base, -0.24), colour_shade(base, 0.16));
    stroke(cr, 0.024);
}

piece piece_of(const json_t *holder)
{
    return (piece){ field_is(holder, "side", "black"), field_flag(holder, "king") };
}

void artwork_piece(cairo_t *cr, const GdkRGBA *colours, piece p)
{
    GdkRGBA base = colours[p.black ? COLOUR_BLACK_PIECE : COLOUR_WHITE_PIECE];
    draw_shadow(cr);
    circle(cr, 0, PIECE_THICKNESS / 2, PIECE_RADIUS);
    use(cr, colour_shade(base, -0.3));
    cairo_fill(cr);

    cairo_save(cr);
    cairo_translate(cr, 0, -PIECE_THICKNESS / 2);
    circle(cr, 0, 0, PIECE_RADIUS - 0.006);
    use_fall(cr, PIECE_RADIUS, colour_shade(base, 0.1), colour_shade(base, -0.07));
    cairo_fill_preserve(cr);
    use_fall(cr, PIECE_RADIUS, colour_shade(base, 0.22), colour_shade(base, -0.1));
    stroke(cr, 0.012);
    if (p.king) {
        draw_crown(cr, colours[COLOUR_CROWN]);
    } else {
        draw_groove(cr, base, 0.27);
        draw_groove(cr, base, 0.16);
    }
    cairo_restore(cr);
}

void artwork_token(cairo_t *cr, const GdkRGBA *colours, piece p, point centre, double size)
{
    cairo_save(cr);
    cairo_translate(cr, centre.x, centre.y);
    cairo_scale(cr, size, size);
    circle(cr, 0, 0, PIECE_RADIUS + 0.055);
    use(cr, colour_mix(colours[COLOUR_LIGHT_SQUARE], colours[COLOUR_DARK_SQUARE], 0.15));
    cairo_fill(cr);
    artwork_piece(cr, colours, p);
    cairo_restore(cr);
}

void artwork_paint_token(cairo_t *cr, const GdkRGBA *colours, const json_t *holder, int width,
                         int height)
{
    artwork_token(cr, colours, piece_of(holder), (point){ width / 2.0, height / 2.0 },
                  MIN(width, height));
}

/* A pale edge keeps a mark visible on any square or piece. */
static void stroke_with_edge(cairo_t *cr, GdkRGBA ink, double width)
{
    cairo_path_t *shape = cairo_copy_path(cr);
    use(cr, colour_shade(ink, 0.85));
    stroke(cr, width + 0.04);
    cairo_append_path(cr, shape);
    cairo_path_destroy(shape);
    use(cr, ink);
    stroke(cr, width);
}

void artwork_landing(cairo_t *cr, const GdkRGBA *colours)
{
    circle(cr, 0, 0, 0.16);
    use(cr, colours[COLOUR_SELECTION]);
    cairo_fill_preserve(cr);
    use(cr, colour_shade(colours[COLOUR_SELECTION], 0.85));
    stroke(cr, 0.025);
}

void artwork_stop(cairo_t *cr, const GdkRGBA *colours)
{
    circle(cr, 0, 0, 0.15);
    stroke_with_edge(cr, colours[COLOUR_SELECTION], 0.06);
}

void artwork_must_capture(cairo_t *cr, const GdkRGBA *colours)
{
    circle(cr, 0, 0, 0.44);
    stroke_with_edge(cr, colours[COLOUR_MUST_CAPTURE], 0.06);
}

void artwork_cause(cairo_t *cr, const GdkRGBA *colours)
{
    const double radius = 0.44, dash = G_PI * radius / 8;
    cairo_set_dash(cr, (double[]){ dash * 0.8, dash * 1.2 }, 2, 0);
    circle(cr, 0, 0, radius);
    stroke_with_edge(cr, colours[COLOUR_MUST_CAPTURE], 0.06);
}

void artwork_victim(cairo_t *cr, const GdkRGBA *colours)
{
    const double arm = 0.1;
    cairo_move_to(cr, -arm, -arm);
    cairo_line_to(cr, arm, arm);
    cairo_move_to(cr, -arm, arm);
    cairo_line_to(cr, arm, -arm);
    use(cr, colour_shade(colours[COLOUR_DARK_SQUARE], -0.4));
    stroke(cr, 0.055);
}

void artwork_rim(cairo_t *cr, const GdkRGBA *colours)
{
    cairo_arc(cr, 0, PIECE_THICKNESS / 2, PIECE_RADIUS, 0, G_PI);
    use(cr, colour_mix(colours[COLOUR_BLACK_PIECE], colours[COLOUR_WHITE_PIECE], 0.4));
    stroke(cr, 0.018);
}

void artwork_buried_king(cairo_t *cr, const GdkRGBA *colours)
{
    circle(cr, 0, PIECE_RADIUS - 0.035, 0.06);
    use(cr, colours[COLOUR_CROWN]);
    cairo_fill_preserve(cr);
    use(cr, colour_shade(colours[COLOUR_CROWN], -0.5));
    stroke(cr, 0.018);
}

GdkRGBA artwork_shade(const GdkRGBA *colours, int shade)
{
    return shade > 100 ? colours[COLOUR_HOLE]
                       : colour_mix(colours[COLOUR_LIGHT_SQUARE], colours[COLOUR_DARK_SQUARE],
                                    shade / 100.0);
}

static void outline(cairo_t *cr, const json_t *board, point centre)
{
    FOR_EACH(corner, i, board, "outline")
        cairo_line_to(cr, centre.x + cell_centre(corner).x, centre.y + cell_centre(corner).y);
    cairo_close_path(cr);
}

/* A tint within a frame, which shows even to someone who cannot tell the tint. */
void artwork_highlight(cairo_t *cr, GdkRGBA ink, const json_t *board)
{
    outline(cr, board, (point){ 0 });
    cairo_clip_preserve(cr);
    use(cr, ink);
    cairo_paint_with_alpha(cr, 0.5);
    stroke(cr, 0.08);
}

void artwork_ground(cairo_t *cr, const GdkRGBA *colours, const json_t *board)
{
    use(cr, artwork_shade(colours, field_int(board, "shade")));
    cairo_paint(cr);
    FOR_EACH(tile, i, board, "tiles") {
        outline(cr, board, cell_centre(tile));
        use(cr, artwork_shade(colours, field_int(tile, "shade")));
        cairo_fill(cr);
    }
    use(cr, colour_shade(colours[COLOUR_DARK_SQUARE], -0.4));
    FOR_EACH(line, i, board, "lines") {
        point from = cell_centre(cell_at(board, field_int(line, "from")));
        point to = cell_centre(cell_at(board, field_int(line, "to")));
        cairo_move_to(cr, from.x, from.y);
        cairo_line_to(cr, to.x, to.y);
    }
    stroke(cr, 0.03);
    FOR_EACH(cell, i, field_is(board, "form", "points") ? board : NULL, "cells")
        circle(cr, cell_centre(cell).x, cell_centre(cell).y, 0.08);
    cairo_fill(cr);
}

static void draw_route(cairo_t *cr, GdkRGBA ink, const json_t *board, const json_t *route)
{
    const double head = 0.4, barb = 0.23;
    point from = { 0 }, tip = { 0 };

    /* Drawn opaque and then faded, so that it is no darker where it crosses itself. */
    cairo_push_group(cr);
    gdk_cairo_set_source_rgba(cr, &(GdkRGBA){ ink.red, ink.green, ink.blue, 1 });
    for (size_t i = 0; i < json_array_size(route); i++) {
        from = tip;
        tip = cell_centre(cell_named(board, json_string_value(json_array_get(route, i))));
        if (i > 0)
            cairo_line_to(cr, from.x, from.y);
    }
    cairo_translate(cr, tip.x, tip.y);
    cairo_rotate(cr, atan2(tip.y - from.y, tip.x - from.x));
    cairo_line_to(cr, -head, 0);
    stroke(cr, 0.16);
    cairo_move_to(cr, 0, 0);
    cairo_line_to(cr, -head, barb);
    cairo_line_to(cr, -head, -barb);
    cairo_close_path(cr);
    cairo_fill_preserve(cr);
    stroke(cr, 0.05);
    cairo_pop_group_to_source(cr);
    cairo_paint_with_alpha(cr, (double)ink.alpha);
}

static GdkRGBA ink_of(const json_t *shape)
{
    static const char *const inks[][2] = { { "green", "#15a04ad9" },
                                           { "red", "#e01b24d9" },
                                           { "yellow", "#ffc400e6" },
                                           { "blue", "#1c71d8d9" } };
    GdkRGBA ink = { 0 };
    for (size_t i = 0; i < G_N_ELEMENTS(inks); i++)
        if (field_is(shape, "colour", inks[i][0]))
            gdk_rgba_parse(&ink, inks[i][1]);
    return ink;
}

void artwork_arrows(cairo_t *cr, const GdkRGBA *colours, const json_t *board)
{
    FOR_EACH(shape, i, board, "shapes") {
        autojson *route = json_pack("[ss]", field_text(shape, "from"), field_text(shape, "to"));
        point centre = cell_centre(cell_named(board, field_text(shape, "from")));
        if (json_object_get(shape, "to")) {
            draw_route(cr, ink_of(shape), board, route);
        } else {
            use(cr, ink_of(shape));
            cairo_arc(cr, centre.x, centre.y, 0.45, 0, 2 * G_PI);
            stroke(cr, 0.09);
        }
    }
    if (json_object_get(board, "arrow"))
        draw_route(cr, colours[COLOUR_ARROW], board, json_object_get(board, "arrow"));
}
