#include "diagram.h"

#include "artwork.h"

#include <math.h>

#define GHOST_OPACITY 0.4
#define FLIER_SCALE 1.08F
#define STACKED_SCALE 0.84F
#define SMALLEST_NAME 7.5 /* pixels */
#define SMALLEST_PIECE 0.8F

/* Sprites 0 to 3 are the pieces. */
enum {
    SPRITE_LANDING = 4,
    SPRITE_STOP,
    SPRITE_MUST_CAPTURE,
    SPRITE_CAUSE,
    SPRITE_VICTIM,
    SPRITE_RIM,
    SPRITE_BURIED_KING,
    SPRITE_CHOSEN,
    SPRITE_LAST_MOVE,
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

static graphene_point_t pixel_at(const geometry *g, point p)
{
    return GRAPHENE_POINT_INIT((float)(g->left + p.x * g->size), (float)(g->top + p.y * g->size));
}

/* For drawing on the whole board, in squares. The caller destroys it. */
static cairo_t *draw_on_board(const diagram *d, GtkSnapshot *snapshot)
{
    cairo_t *cr = gtk_snapshot_append_cairo(snapshot, &d->outline.bounds);
    cairo_translate(cr, d->geometry.left, d->geometry.top);
    cairo_scale(cr, d->geometry.size, d->geometry.size);
    return cr;
}

static GskRenderNode *render_squares(const diagram *d, const json_t *board)
{
    GtkSnapshot *snapshot = gtk_snapshot_new();
    cairo_t *cr = draw_on_board(d, snapshot);
    artwork_ground(cr, d->colours, board);
    cairo_destroy(cr);
    return gtk_snapshot_free_to_node(snapshot);
}

static void write_name(diagram *d, GtkSnapshot *snapshot, PangoLayout *layout, const json_t *label)
{
    GdkRGBA ink = field_int(label, "shade") > 70
                      ? colour_shade(d->colours[COLOUR_LIGHT_SQUARE], 0.3)
                      : colour_shade(d->colours[COLOUR_DARK_SQUARE], -0.55);
    int size = d->geometry.size, margin = 1 + size / 40, corner = field_int(label, "corner");
    graphene_point_t at = pixel_at(&d->geometry, cell_centre(label));
    PangoRectangle letters;

    pango_layout_set_text(layout, field_text(label, "text"), -1);
    pango_layout_get_pixel_extents(layout, &letters, NULL);
    int right = margin + letters.width, below = margin + letters.height;
    double clearance = hypot(MAX(0, size / 2.0 - right), size / 2.0 - below) / size;
    if (corner)
        d->piece_scale = MIN(d->piece_scale, (float)(clearance / PIECE_RADIUS));
    at.x = roundf(at.x - (float)(corner * margin + letters.x) -
                  (float)((1 + corner) * letters.width) / 2);
    at.y = roundf(at.y - (float)(corner * margin + letters.y) -
                  (float)((1 + corner) * letters.height) / 2);
    gtk_snapshot_save(snapshot);
    gtk_snapshot_translate(snapshot, &at);
    gtk_snapshot_append_layout(snapshot, layout, &ink);
    gtk_snapshot_restore(snapshot);
}

static GskRenderNode *render_names(diagram *d, const json_t *board, PangoContext *text)
{
    g_autoptr(PangoLayout) layout = pango_layout_new(text);
    g_autoptr(PangoFontDescription) font = pango_font_description_new();
    double share = field_flag(board, "numbered")        ? 0.165
                   : field_is(board, "form", "squares") ? 0.18
                                                        : 0.24;
    double size = d->geometry.size * share;
    pango_font_description_set_absolute_size(font, MAX(SMALLEST_NAME, size) * PANGO_SCALE);
    pango_font_description_set_weight(font, size > SMALLEST_NAME ? PANGO_WEIGHT_BOLD
                                                                 : PANGO_WEIGHT_NORMAL);
    pango_layout_set_font_description(layout, font);

    GtkSnapshot *snapshot = gtk_snapshot_new();
    FOR_EACH(label, i, board, "labels")
        write_name(d, snapshot, layout, label);
    return gtk_snapshot_free_to_node(snapshot);
}

static int sprite_of(const json_t *cell)
{
    return piece_of(cell).black * 2 + piece_of(cell).king;
}

static GskRenderNode *render_sprite(const diagram *d, const json_t *board, int sprite)
{
    static void (*const marks[SPRITES])(cairo_t *, const GdkRGBA *) = {
        [SPRITE_LANDING] = artwork_landing,
        [SPRITE_STOP] = artwork_stop,
        [SPRITE_MUST_CAPTURE] = artwork_must_capture,
        [SPRITE_CAUSE] = artwork_cause,
        [SPRITE_VICTIM] = artwork_victim,
        [SPRITE_RIM] = artwork_rim,
        [SPRITE_BURIED_KING] = artwork_buried_king,
    };
    int size = d->geometry.size;
    double scale = sprite < SPRITE_CHOSEN ? (double)d->piece_scale : 1;
    graphene_rect_t bounds = GRAPHENE_RECT_INIT(0, 0, (float)size, (float)size);
    graphene_rect_inset(&bounds, -ceilf((float)size / 10), 0); /* a hexagon is wider than high */
    GskRenderNode *node = gsk_cairo_node_new(&bounds);
    cairo_t *cr = gsk_cairo_node_get_draw_context(node);
    cairo_scale(cr, size, size);
    cairo_translate(cr, 0.5, 0.5);
    cairo_scale(cr, scale, scale);
    if (sprite >= SPRITE_CHOSEN)
        artwork_highlight(
            cr, d->colours[sprite == SPRITE_CHOSEN ? COLOUR_SELECTION : COLOUR_LAST_MOVE], board);
    else if (marks[sprite])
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
    const geometry *g = &d->geometry;
    graphene_rect_t bounds =
        GRAPHENE_RECT_INIT((float)g->left, (float)g->top, (float)g->width, (float)g->height);
    gsk_rounded_rect_init_from_rect(&d->outline, &bounds, MIN(12, (float)d->geometry.size / 5));
    d->colours = theme_colours(t);
    d->squares = render_squares(d, board);
    d->piece_scale = 1;
    if (t->coordinates)
        d->names = render_names(d, board, gtk_widget_get_pango_context(widget));
    d->cramped = d->piece_scale < SMALLEST_PIECE;
    d->piece_scale = d->cramped ? 1 : d->piece_scale;
    for (int sprite = 0; sprite < SPRITES; sprite++)
        d->sprites[sprite] = render_sprite(d, board, sprite);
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
    double half = (double)scale / 2;
    graphene_point_t corner = pixel_at(&d->geometry, (point){ centre.x - half, centre.y - half });
    gtk_snapshot_save(snapshot);
    gtk_snapshot_translate(snapshot, &corner);
    gtk_snapshot_scale(snapshot, scale, scale);
    gtk_snapshot_append_node(snapshot, d->sprites[sprite]);
    gtk_snapshot_restore(snapshot);
}

/* One piece, or a column from the bottom up. */
static void stamp_pieces(const diagram *d, GtkSnapshot *snapshot, const json_t *holder, point at,
                         float scale)
{
    const json_t *stack = json_object_get(holder, "stack");
    if (!stack)
        stamp(d, snapshot, sprite_of(holder), at, scale);
    for (size_t i = json_array_size(stack); i-- > 0;) {
        const json_t *item = json_array_get(stack, i);
        point centre = { at.x, at.y + field_int(item, "drop") / UNIT };
        stamp(d, snapshot, sprite_of(item), centre, scale * STACKED_SCALE);
        stamp(d, snapshot, SPRITE_RIM, centre, scale * STACKED_SCALE);
        if (i && piece_of(item).king)
            stamp(d, snapshot, SPRITE_BURIED_KING, centre, scale * STACKED_SCALE);
    }
}

static void draw_piece(const diagram *d, GtkSnapshot *snapshot, const json_t *cell)
{
    if (cell_has(cell, "victim"))
        stamp(d, snapshot, SPRITE_VICTIM, cell_centre(cell), 1);
    if (cell_is_occupied(cell)) {
        gtk_snapshot_push_opacity(snapshot, cell_has(cell, "ghost") ? GHOST_OPACITY : 1);
        stamp_pieces(d, snapshot, cell, cell_centre(cell), 1);
        gtk_snapshot_pop(snapshot);
    }
    if (cell_has(cell, "cause"))
        stamp(d, snapshot, SPRITE_CAUSE, cell_centre(cell), 1);
    else if (cell_has(cell, "must-capture"))
        stamp(d, snapshot, SPRITE_MUST_CAPTURE, cell_centre(cell), 1);
}

static void cover_name(const diagram *d, GtkSnapshot *snapshot, const json_t *cell)
{
    point centre = cell_centre(cell);
    GdkRGBA ink = artwork_shade(d->colours, field_int(cell, "shade"));
    graphene_rect_t square = { pixel_at(&d->geometry, (point){ centre.x - 0.5, centre.y - 0.5 }),
                               { (float)d->geometry.size, (float)d->geometry.size } };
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
            cover_name(d, snapshot, cell);
        if (cell_has(cell, "chosen") || cell_has(cell, "from") || cell_has(cell, "to"))
            stamp(d, snapshot, cell_has(cell, "chosen") ? SPRITE_CHOSEN : SPRITE_LAST_MOVE,
                  cell_centre(cell), 1);
    }
    gtk_snapshot_pop(snapshot);
}

static void draw_arrow(const diagram *d, GtkSnapshot *snapshot, const json_t *frame)
{
    cairo_t *cr = draw_on_board(d, snapshot);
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
        stamp_pieces(d, snapshot, flier, (point){ field_real(flier, "x"), field_real(flier, "y") },
                     FLIER_SCALE);
}
