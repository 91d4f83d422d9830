#include "svg.h"

#include "json.h"

#include "support/memory.h"

#include <math.h>
#include <string.h>

/* In the board's units, each SCALE percent of a pixel. */
enum {
    MARGIN = 65, /* for the names of the squares */
    CAPTION = 75,
    SCALE = 40
};

typedef struct spot {
    int x, y;
} spot;

void svg_open(strbuf *out, const char *place, int width, int height)
{
    strbuf_addf(out,
                "<svg xmlns=\"http://www.w3.org/2000/svg\" %s viewBox=\"0 0 %d %d\" "
                "font-family=\"sans-serif\">\n<rect width=\"%d\" height=\"%d\" fill=\"#fff\"/>\n",
                place, width, height, width, height);
}

void svg_text(strbuf *out, int x, int y, int size, const char *anchor, const char *text)
{
    autofree char *safe = printable(text, ' ');
    strbuf_addf(out, "<text x=\"%d\" y=\"%d\" font-size=\"%d\" text-anchor=\"%s\">", x, y, size,
                anchor);
    for (const char *c = safe; *c; c++)
        strbuf_addf(out, strchr("<>&", *c) ? "&#%d;" : "%c", *c);
    strbuf_addf(out, "</text>\n");
}

static spot spot_of(const json_t *item)
{
    return (spot){ field_int(item, "x"), field_int(item, "y") };
}

static spot centre_of(const json_t *board, const char *name)
{
    FOR_EACH(cell, i, board, "cells")
        if (field_is(cell, "name", name))
            return spot_of(cell);
    return (spot){ 0 };
}

/* The paper stands for the board's own shade. */
static void draw_tile(strbuf *out, const json_t *board, const json_t *tile)
{
    int shade = field_int(tile, "shade"), paper = field_int(board, "shade");
    int grey = shade > 100 ? 68 : 255 - 66 * (shade - paper) / (100 - paper);
    strbuf_addf(out, "<path d=\"M");
    FOR_EACH(corner, i, board, "outline")
        strbuf_addf(out, " %d %d", spot_of(tile).x + spot_of(corner).x,
                    spot_of(tile).y + spot_of(corner).y);
    strbuf_addf(out, "z\" fill=\"#%06x\"/>\n", grey * 0x010101);
}

static void draw_ground(strbuf *out, const json_t *board)
{
    const json_t *cells = json_object_get(board, "cells");
    bool framed = field_is(board, "form", "squares");
    strbuf_addf(out, "<g stroke=\"#000\" stroke-width=\"%d\">\n", framed ? 0 : 3);
    FOR_EACH(tile, i, board, "tiles")
        draw_tile(out, board, tile);
    FOR_EACH(line, i, board, "lines") {
        spot from = spot_of(json_array_get(cells, (size_t)field_int(line, "from")));
        spot to = spot_of(json_array_get(cells, (size_t)field_int(line, "to")));
        strbuf_addf(out, "<path d=\"M%d %d %d %d\"/>\n", from.x, from.y, to.x, to.y);
    }
    FOR_EACH(cell, i, field_is(board, "form", "points") ? board : NULL, "cells")
        strbuf_addf(out, "<circle cx=\"%d\" cy=\"%d\" r=\"6\"/>\n", spot_of(cell).x,
                    spot_of(cell).y);
    if (framed)
        strbuf_addf(out, "<rect width=\"%d\" height=\"%d\" fill=\"none\" stroke-width=\"5\"/>\n",
                    field_int(board, "width"), field_int(board, "height"));
    strbuf_addf(out, "</g>\n");
    FOR_EACH(label, i, board, framed ? "margin" : "labels")
        svg_text(out, spot_of(label).x, spot_of(label).y + 12, framed ? 35 : 30, "middle",
                 field_text(label, "text"));
}

/* In a column it is smaller, and a dot on its rim tells a buried king. */
static void draw_disc(strbuf *out, const json_t *piece, bool stacked, bool buried)
{
    bool black = field_is(piece, "side", "black"), king = field_flag(piece, "king");
    const char *ink = black ? "#fff" : "#000";
    if (stacked)
        strbuf_addf(out, "<g transform=\"translate(0 %d) scale(.82)\">", field_int(piece, "drop"));
    strbuf_addf(out, "<circle r=\"40\" fill=\"%s\" stroke=\"%s\" stroke-width=\"3.5\"/>",
                black ? "#222" : "#fff", black && stacked ? "#666" : "#000");
    if (king && buried)
        strbuf_addf(out, "<circle cy=\"33\" r=\"5\" fill=\"%s\"/>", ink);
    else if (king)
        strbuf_addf(out, "<path d=\"M-20 17l-5-32 15 12 10-20 10 20 15-12-5 32z\" fill=\"%s\"/>",
                    ink);
    else if (!buried)
        strbuf_addf(
            out,
            "<circle r=\"25\" fill=\"none\" stroke=\"%s\" stroke-width=\"2.5\" opacity=\".5\"/>",
            ink);
    strbuf_addf(out, "%s", stacked ? "</g>" : "");
}

static void draw_pieces(strbuf *out, const json_t *cell)
{
    const json_t *stack = json_object_get(cell, "stack");
    strbuf_addf(out, "<g class=\"%s %s\" data-square=\"%s\" transform=\"translate(%d %d)\">",
                field_text(cell, "side"), field_flag(cell, "king") ? "king" : "man",
                field_text(cell, "name"), spot_of(cell).x, spot_of(cell).y);
    for (size_t i = json_array_size(stack); i-- > 0;)
        draw_disc(out, json_array_get(stack, i), true, i > 0);
    if (!stack)
        draw_disc(out, cell, false, false);
    strbuf_addf(out, "</g>\n");
}

/* An arrow, or a circle if it ends where it begins. */
static void draw_shape(strbuf *out, spot from, spot to, const char *colour)
{
    double length = hypot(to.x - from.x, to.y - from.y);
    if (length == 0)
        strbuf_addf(out,
                    "<circle cx=\"%d\" cy=\"%d\" r=\"45\" fill=\"none\" stroke=\"%s\" "
                    "stroke-width=\"10\"/>\n",
                    to.x, to.y, colour);
    else
        strbuf_addf(out,
                    "<path transform=\"translate(%d %d) rotate(%.1f)\" d=\"M0 0l-40-25v17H-%.0fv16H"
                    "-40v17z\" fill=\"%s\" opacity=\".85\"/>\n",
                    to.x, to.y, atan2(to.y - from.y, to.x - from.x) * 180 / M_PI, length, colour);
}

char *svg_diagram(const json_t *board, const char *caption, const char *place)
{
    int margin = json_object_get(board, "margin") ? MARGIN : 0;
    int width = field_int(board, "width") + 2 * margin;
    int height = field_int(board, "height") + 2 * margin + CAPTION;
    autofree char *natural =
        strf("width=\"%d\" height=\"%d\"", width * SCALE / 100, height * SCALE / 100);
    strbuf out = { 0 };

    svg_open(&out, place ? place : natural, width, height);
    strbuf_addf(&out, "<g transform=\"translate(%d %d)\">\n", margin, margin);
    draw_ground(&out, board);
    FOR_EACH(cell, i, board, "cells")
        if (json_object_get(cell, "side"))
            draw_pieces(&out, cell);
    FOR_EACH(shape, i, board, "shapes")
        draw_shape(
            &out, centre_of(board, field_text(shape, "from")),
            centre_of(board, field_text(shape, json_object_get(shape, "to") ? "to" : "from")),
            field_text(shape, "colour"));
    svg_text(&out, width / 2 - margin, height - margin - CAPTION / 3, 50, "middle", caption);
    strbuf_addf(&out, "</g>\n</svg>\n");
    return strbuf_take(&out);
}
