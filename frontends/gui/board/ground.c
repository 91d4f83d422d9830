#include "ground.h"

#include "support/text.h"

enum {
    SMALLEST_NAME = 8 /* pixels */
};

GskRoundedRect ground_outline(const geometry *g)
{
    GskRoundedRect outline;
    graphene_rect_t bounds = geometry_bounds(g);
    gsk_rounded_rect_init_from_rect(&outline, &bounds, MIN(12, (float)g->size / 5));
    return outline;
}

static int parity(const geometry *g, int cell)
{
    return (geometry_column(g, cell) + geometry_row(g, cell)) % 2;
}

static bool uses_every_square(const geometry *g)
{
    for (int i = 1; i < g->topology->count; i++)
        if (parity(g, g->topology->order[i]) != parity(g, g->topology->order[0]))
            return true;
    return false;
}

/* Where all squares are in play they differ only a little, since they mean the same. */
static GdkRGBA colour_of(const geometry *g, const GdkRGBA *colours, int column, int row)
{
    bool dark = (column + row) % 2 == parity(g, g->topology->order[0]);
    bool plain = uses_every_square(g);
    if ((dark || plain) && geometry_cell(g, column, row) == DAMA_NO_CELL)
        return colours[COLOUR_HOLE];

    double darkness = plain ? 0.4 + 0.25 * dark : dark;
    return colour_mix(colours[COLOUR_LIGHT_SQUARE], colours[COLOUR_DARK_SQUARE], darkness);
}

GskRenderNode *ground_squares(const geometry *g, const GdkRGBA *colours)
{
    GtkSnapshot *snapshot = gtk_snapshot_new();
    for (int row = 0; row < g->topology->height; row++) {
        for (int column = 0; column < g->topology->width; column++) {
            GdkRGBA ink = colour_of(g, colours, column, row);
            graphene_rect_t square = geometry_square(g, column, row);
            gtk_snapshot_append_color(snapshot, &ink, &square);
        }
    }
    return gtk_snapshot_free_to_node(snapshot);
}

typedef struct pen {
    GtkSnapshot *snapshot;
    const geometry *g;
    const GdkRGBA *colours;
    PangoLayout *layout;
} pen;

/* In the square's top left corner, or else its bottom right. */
static void write_name(const pen *p, const char *name, int column, int row, bool top_left)
{
    graphene_rect_t square = geometry_square(p->g, column, row);
    bool in_play = geometry_cell(p->g, column, row) != DAMA_NO_CELL;
    GdkRGBA ink = in_play && !uses_every_square(p->g)
                      ? colour_shade(p->colours[COLOUR_LIGHT_SQUARE], 0.3)
                      : colour_shade(p->colours[COLOUR_DARK_SQUARE], -0.55);
    int width = 0, height = 0, margin = 1 + p->g->size / 30;

    pango_layout_set_text(p->layout, name, -1);
    pango_layout_get_pixel_size(p->layout, &width, &height);
    square.origin.x += (float)(top_left ? margin : p->g->size - width - margin - 1);
    square.origin.y += (float)(top_left ? margin / 2 : p->g->size - height - margin / 2);
    gtk_snapshot_save(p->snapshot);
    gtk_snapshot_translate(p->snapshot, &square.origin);
    gtk_snapshot_append_layout(p->snapshot, p->layout, &ink);
    gtk_snapshot_restore(p->snapshot);
}

static void write_numbers(const pen *p)
{
    const dama_topology *topology = p->g->topology;
    for (int i = 0; i < topology->count; i++) {
        int cell = topology->order[i];
        write_name(p, topology->square[cell].name, geometry_column(p->g, cell),
                   geometry_row(p->g, cell), true);
    }
}

static void write_files_and_ranks(const pen *p)
{
    int width = p->g->topology->width, height = p->g->topology->height;
    bool upright = p->g->bottom == DAMA_WHITE;
    for (int column = 0; column < width; column++)
        write_name(p, text_of("%c", 'a' + (upright ? column : width - 1 - column)).text, column,
                   height - 1, false);
    for (int row = 0; row < height; row++)
        write_name(p, text_of("%d", upright ? height - row : row + 1).text, 0, row, true);
}

GskRenderNode *ground_names(const geometry *g, const GdkRGBA *colours, PangoContext *text)
{
    g_autoptr(PangoLayout) layout = pango_layout_new(text);
    g_autoptr(PangoFontDescription) font = pango_font_description_new();
    double size = g->size * (g->topology->algebraic ? 0.18 : 0.165);
    pango_font_description_set_absolute_size(font, MAX(SMALLEST_NAME, size) * PANGO_SCALE);
    pango_font_description_set_weight(font, PANGO_WEIGHT_BOLD);
    pango_layout_set_font_description(layout, font);

    pen p = { gtk_snapshot_new(), g, colours, layout };
    if (g->topology->algebraic)
        write_files_and_ranks(&p);
    else
        write_numbers(&p);
    return gtk_snapshot_free_to_node(p.snapshot);
}
