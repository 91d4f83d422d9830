#include "ground.h"

enum {
    SMALLEST_NAME = 8 /* pixels */
};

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

GskRenderNode *ground_squares(const json_t *board, const geometry *g, const GdkRGBA *colours)
{
    GtkSnapshot *snapshot = gtk_snapshot_new();
    const char *shades = NULL;
    for (int row = 0; (shades = text_at(board, "ground", row)); row++) {
        for (int column = 0; shades[column]; column++) {
            GdkRGBA ink = colour_of(board, colours, shades[column]);
            graphene_rect_t square = geometry_square(g, column, row);
            gtk_snapshot_append_color(snapshot, &ink, &square);
        }
    }
    return gtk_snapshot_free_to_node(snapshot);
}

typedef struct pen {
    GtkSnapshot *snapshot;
    const json_t *board;
    const geometry *g;
    const GdkRGBA *colours;
    PangoLayout *layout;
} pen;

/* In the square's top left corner, or else its bottom right. */
static void write_name(const pen *p, const char *name, int column, int row, bool top_left)
{
    graphene_rect_t square = geometry_square(p->g, column, row);
    bool on_dark =
        text_at(p->board, "ground", row)[column] == 'd' && !field_flag(p->board, "plain");
    GdkRGBA ink = on_dark ? colour_shade(p->colours[COLOUR_LIGHT_SQUARE], 0.3)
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
    const json_t *cell = NULL;
    for (int i = 0; (cell = cell_at(p->board, i)); i++)
        write_name(p, field_text(cell, "name"), field_int(cell, "column"), field_int(cell, "row"),
                   true);
}

static void write_files_and_ranks(const pen *p)
{
    const char *name = NULL;
    for (int column = 0; (name = text_at(p->board, "files", column)); column++)
        write_name(p, name, column, field_int(p->board, "height") - 1, false);
    for (int row = 0; (name = text_at(p->board, "ranks", row)); row++)
        write_name(p, name, 0, row, true);
}

GskRenderNode *ground_names(const json_t *board, const geometry *g, const GdkRGBA *colours,
                            PangoContext *text)
{
    g_autoptr(PangoLayout) layout = pango_layout_new(text);
    g_autoptr(PangoFontDescription) font = pango_font_description_new();
    bool algebraic = json_object_get(board, "ranks") != NULL;
    double size = g->size * (algebraic ? 0.18 : 0.165);
    pango_font_description_set_absolute_size(font, MAX(SMALLEST_NAME, size) * PANGO_SCALE);
    pango_font_description_set_weight(font, PANGO_WEIGHT_BOLD);
    pango_layout_set_font_description(layout, font);

    pen p = { gtk_snapshot_new(), board, g, colours, layout };
    if (algebraic)
        write_files_and_ranks(&p);
    else
        write_numbers(&p);
    return gtk_snapshot_free_to_node(p.snapshot);
}
