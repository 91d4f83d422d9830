#include "diagram.h"

#include "artwork.h"

#include <math.h>

#define GHOST_OPACITY 0.4
#define FLIER_SCALE 1.08F
#define SMALLEST_NAME 7.5 /* pixels */
#define SMALLEST_PIECE 0.8F

/* Sprites 0 to 3 are the pieces. */
enum {
    SPRITE_LANDING = 4,
    SPRITE_STOP,
    SPRITE_MUST_CAPTURE,
    SPRITE_CAUSE,
    SPRITE_VICTIM,
    SPRITES
};

struct diagram {
    geometry geometry;
    GskRoundedRect outline;
    const GdkRGBA *colours;
    float piece_scale; /* that keeps the pieces clear of the names */
    bool cramped;      /* a square has room for its name or a piece, and not for both */
    GskRenderNode *squares, *names, *sprites[SPRITES];
};

static graphene_rect_t square_at(const geometry *g, int column, int row)
{
    return GRAPHENE_RECT_INIT((float)(g->left + column * g->size), (float)(g->top + row * g->size),
                              (float)g->size, (float)g->size);
}

static const char *text_at(const json_t *board, const char *list, int index)
{
    return json_string_value(json_array_get(json_object_get(board, list), (size_t)index));
}

/* Where all squares are in play they differ only a little, since they mean the same. */
static GdkRGBA colour_of(const json_t *board, const GdkRGBA *colours, char shade)
{
    bool dark = shade == 'd';
    if (shade == 'h')
        return colours[COLOUR_HOLE];
    return colour_mix(colours[COLOUR_LIGHT_SQUARE], colours[COLOUR_DARK_SQUARE],
                      field_flag(board, "plain") ? 0.4 + 0.25 * dark : dark);
}

static GskRenderNode *render_squares(const diagram *d, const json_t *board)
{
    GtkSnapshot *snapshot = gtk_snapshot_new();
    const char *shades = NULL;
    for (int row = 0; (shades = text_at(board, "ground", row)); row++) {
        for (int column = 0; shades[column]; column++) {
            GdkRGBA ink = colour_of(board, d->colours, shades[column]);
            graphene_rect_t square = square_at(&d->geometry, column, row);
            gtk_snapshot_append_color(snapshot, &ink, &square);
        }
    }
    return gtk_snapshot_free_to_node(snapshot);
}

typedef struct pen {
    diagram *d;
    const json_t *board;
    GtkSnapshot *snapshot;
    PangoLayout *layout;
} pen;

/* In the square's top left corner, or else its bottom right. */
static void write_name(const pen *p, const char *name, int column, int row, bool top_left)
{
    graphene_rect_t square = square_at(&p->d->geometry, column, row);
    bool on_dark =
        text_at(p->board, "ground", row)[column] == 'd' && !field_flag(p->board, "plain");
    GdkRGBA ink = on_dark ? colour_shade(p->d->colours[COLOUR_LIGHT_SQUARE], 0.3)
                          : colour_shade(p->d->colours[COLOUR_DARK_SQUARE], -0.55);
    int size = p->d->geometry.size, margin = 1 + size / 40;
    PangoRectangle letters;

    pango_layout_set_text(p->layout, name, -1);
    pango_layout_get_pixel_extents(p->layout, &letters, NULL);
    int right = margin + letters.width, below = margin + letters.height;
    double clearance = hypot(MAX(0, size / 2.0 - right), size / 2.0 - below) / size;
    p->d->piece_scale = MIN(p->d->piece_scale, (float)(clearance / PIECE_RADIUS));
    square.origin.x += (float)((top_left ? margin : size - right) - letters.x);
    square.origin.y += (float)((top_left ? margin : size - below) - letters.y);
    gtk_snapshot_save(p->snapshot);
    gtk_snapshot_translate(p->snapshot, &square.origin);
    gtk_snapshot_append_layout(p->snapshot, p->layout, &ink);
    gtk_snapshot_restore(p->snapshot);
}

static GskRenderNode *render_names(diagram *d, const json_t *board, PangoContext *text)
{
    g_autoptr(PangoLayout) layout = pango_layout_new(text);
    g_autoptr(PangoFontDescription) font = pango_font_description_new();
    bool algebraic = json_object_get(board, "ranks") != NULL;
    double size = d->geometry.size * (algebraic ? 0.18 : 0.165);
    pango_font_description_set_absolute_size(font, MAX(SMALLEST_NAME, size) * PANGO_SCALE);
    pango_font_description_set_weight(font, size > SMALLEST_NAME ? PANGO_WEIGHT_BOLD
                                                                 : PANGO_WEIGHT_NORMAL);
    pango_layout_set_font_description(layout, font);

    pen p = { d, board, gtk_snapshot_new(), layout };
    const char *name = NULL;
    for (int column = 0; (name = text_at(board, "files", column)); column++)
        write_name(&p, name, column, field_int(board, "height") - 1, false);
    for (int row = 0; (name = text_at(board, "ranks", row)); row++)
        write_name(&p, name, 0, row, true);
    FOR_EACH(cell, i, algebraic ? NULL : board, "cells")
        write_name(&p, field_text(cell, "name"), field_int(cell, "column"), field_int(cell, "row"),
                   true);
    return gtk_snapshot_free_to_node(p.snapshot);
}

static int sprite_of(const json_t *cell)
{
    return piece_of(cell).black * 2 + piece_of(cell).king;
}

static GskRenderNode *render_sprite(const diagram *d, int sprite)
{
    static void (*const marks[SPRITES])(cairo_t *, const GdkRGBA *) = {
        [SPRITE_LANDING] = artwork_landing,
        [SPRITE_STOP] = artwork_stop,
        [SPRITE_MUST_CAPTURE] = artwork_must_capture,
        [SPRITE_CAUSE] = artwork_cause,
        [SPRITE_VICTIM] = artwork_victim,
    };
    int size = d->geometry.size;
    double scale = (double)d->piece_scale;
    GskRenderNode *node = gsk_cairo_node_new(&GRAPHENE_RECT_INIT(0, 0, (float)size, (float)size));
    cairo_t *cr = gsk_cairo_node_get_draw_context(node);
    cairo_scale(cr, size, size);
    cairo_translate(cr, 0.5, 0.5);
    cairo_scale(cr, scale, scale);
    if (marks[sprite])
        marks[sprite](cr, d->colours);
    else
        artwork_piece(cr, d->colours, (piece){ sprite / 2, sprite % 2 });
    cairo_destroy(cr);
    return node;
}

diagram *diagram_new(GtkWidget *widget, const theme *t, const json_t *board)
{
    diagram *d = g_new0(diagram, 1);
    d->geometry = geometry_fit(board, gtk_widget_get_width(widget), gtk_widget_get_height(widget));
    graphene_rect_t bounds = square_at(&d->geometry, 0, 0);
    bounds.size = GRAPHENE_SIZE_INIT((float)d->geometry.width, (float)d->geometry.height);
    gsk_rounded_rect_init_from_rect(&d->outline, &bounds, MIN(12, (float)d->geometry.size / 5));
    d->colours = theme_colours(t);
    d->squares = render_squares(d, board);
    d->piece_scale = 1;
    if (t->coordinates)
        d->names = render_names(d, board, gtk_widget_get_pango_context(widget));
    d->cramped = d->piece_scale < SMALLEST_PIECE;
    d->piece_scale = d->cramped ? 1 : d->piece_scale;
    for (int sprite = 0; sprite < SPRITES; sprite++)
        d->sprites[sprite] = render_sprite(d, sprite);
    return d;
}

void diagram_free(diagram *d)
{
    g_clear_pointer(&d->squares, gsk_render_node_unref);
    g_clear_pointer(&d->names, gsk_render_node_unref);
    for (int sprite = 0; sprite < SPRITES; sprite++)
        gsk_render_node_unref(d->sprites[sprite]);
    g_free(d);
}

static void stamp(const diagram *d, GtkSnapshot *snapshot, int sprite, point centre, float scale)
{
    const geometry *g = &d->geometry;
    float half = (float)g->size * scale / 2;
    gtk_snapshot_save(snapshot);
    gtk_snapshot_translate(snapshot,
                           &GRAPHENE_POINT_INIT((float)(g->left + centre.x * g->size) - half,
                                                (float)(g->top + centre.y * g->size) - half));
    gtk_snapshot_scale(snapshot, scale, scale);
    gtk_snapshot_append_node(snapshot, d->sprites[sprite]);
    gtk_snapshot_restore(snapshot);
}

/* A tint within a frame, which shows even to someone who cannot tell the tint. */
static void draw_highlight(const diagram *d, GtkSnapshot *snapshot, const json_t *cell)
{
    bool chosen = cell_has(cell, "chosen");
    if (!chosen && !cell_has(cell, "from") && !cell_has(cell, "to"))
        return;

    GdkRGBA edge = d->colours[chosen ? COLOUR_SELECTION : COLOUR_LAST_MOVE], tint = edge;
    float width = (float)MAX(1, d->geometry.size / 24);
    GskRoundedRect square = { .bounds = square_at(&d->geometry, field_int(cell, "column"),
                                                  field_int(cell, "row")) };
    tint.alpha /= 2;
    gtk_snapshot_append_color(snapshot, &tint, &square.bounds);
    gtk_snapshot_append_border(snapshot, &square, (float[]){ width, width, width, width },
                               (GdkRGBA[]){ edge, edge, edge, edge });
}

static void draw_piece(const diagram *d, GtkSnapshot *snapshot, const json_t *cell)
{
    if (cell_has(cell, "victim"))
        stamp(d, snapshot, SPRITE_VICTIM, cell_centre(cell), 1);
    if (cell_is_occupied(cell)) {
        gtk_snapshot_push_opacity(snapshot, cell_has(cell, "ghost") ? GHOST_OPACITY : 1);
        stamp(d, snapshot, sprite_of(cell), cell_centre(cell), 1);
        gtk_snapshot_pop(snapshot);
    }
    if (cell_has(cell, "cause"))
        stamp(d, snapshot, SPRITE_CAUSE, cell_centre(cell), 1);
    else if (cell_has(cell, "must-capture"))
        stamp(d, snapshot, SPRITE_MUST_CAPTURE, cell_centre(cell), 1);
}

static void cover_name(const diagram *d, GtkSnapshot *snapshot, const json_t *frame,
                       const json_t *cell)
{
    int column = field_int(cell, "column"), row = field_int(cell, "row");
    GdkRGBA ink = colour_of(frame, d->colours, text_at(frame, "ground", row)[column]);
    graphene_rect_t square = square_at(&d->geometry, column, row);
    gtk_snapshot_append_color(snapshot, &ink, &square);
}

static void draw_squares(const diagram *d, GtkSnapshot *snapshot, const json_t *frame)
{
    gtk_snapshot_append_outset_shadow(snapshot, &d->outline, &(GdkRGBA){ 0, 0, 0, 0.16F }, 0, 1, 1,
                                      0);
    gtk_snapshot_push_rounded_clip(snapshot, &d->outline);
    gtk_snapshot_append_node(snapshot, d->squares);
    if (d->names)
        gtk_snapshot_append_node(snapshot, d->names);
    FOR_EACH(cell, i, frame, "cells") {
        if (d->cramped && cell_is_occupied(cell))
            cover_name(d, snapshot, frame, cell);
        draw_highlight(d, snapshot, cell);
    }
    gtk_snapshot_pop(snapshot);
}

static void draw_arrow(const diagram *d, GtkSnapshot *snapshot, const json_t *frame)
{
    const geometry *g = &d->geometry;
    cairo_t *cr = gtk_snapshot_append_cairo(snapshot, &d->outline.bounds);
    cairo_translate(cr, g->left, g->top);
    cairo_scale(cr, g->size, g->size);
    artwork_arrows(cr, d->colours, frame);
    cairo_destroy(cr);
}

void diagram_draw(const diagram *d, GtkSnapshot *snapshot, const json_t *frame)
{
    draw_squares(d, snapshot, frame);
    FOR_EACH(cell, i, frame, "cells")
        draw_piece(d, snapshot, cell);
    if (json_object_get(frame, "arrow") || json_object_get(frame, "shapes"))
        draw_arrow(d, snapshot, frame);
    FOR_EACH(cell, i, frame, "cells")
        if (cell_has(cell, "end") || cell_has(cell, "stop"))
            stamp(d, snapshot, cell_has(cell, "end") ? SPRITE_LANDING : SPRITE_STOP,
                  cell_centre(cell), 1);

    const json_t *flier = json_object_get(frame, "flier");
    if (cell_is_occupied(flier))
        stamp(d, snapshot, sprite_of(flier),
              (point){ field_real(flier, "x"), field_real(flier, "y") }, FLIER_SCALE);
}
