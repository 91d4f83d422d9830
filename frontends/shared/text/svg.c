#include "svg.h"

#include "json.h"

#include "support/memory.h"

#include <math.h>
#include <string.h>

enum {
    SQUARE = 40,
    MARGIN = 26, /* for the names of the squares */
    CAPTION = 30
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

static spot centre(int column, int row)
{
    return (spot){ MARGIN + column * SQUARE + SQUARE / 2, MARGIN + row * SQUARE + SQUARE / 2 };
}

static spot centre_of(const json_t *board, const char *name)
{
    FOR_EACH(cell, i, board, "cells")
        if (field_is(cell, "name", name))
            return centre(field_int(cell, "column"), field_int(cell, "row"));
    return centre(0, 0);
}

static void draw_ground(strbuf *out, const json_t *board)
{
    const char *dark = field_flag(board, "plain") ? "#e2e2e2" : "#bdbdbd";
    FOR_EACH(shades, row, board, "ground") {
        const char *shade = json_string_value(shades);
        for (int column = 0; shade[column]; column++)
            if (shade[column] != 'l')
                strbuf_addf(out,
                            "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" fill=\"%s\"/>\n",
                            MARGIN + column * SQUARE, MARGIN + (int)row * SQUARE, SQUARE, SQUARE,
                            shade[column] == 'h' ? "#444" : dark);
    }
    strbuf_addf(out,
                "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" fill=\"none\" stroke=\"#000\" "
                "stroke-width=\"2\"/>\n",
                MARGIN, MARGIN, field_int(board, "width") * SQUARE,
                field_int(board, "height") * SQUARE);
}

/* In the margin, beside a square that is just off the board. */
static void write_name(strbuf *out, const json_t *board, int column, int row, const char *name)
{
    const int inset = (SQUARE - MARGIN) / 2;
    spot at = centre(column, row);
    at.x += inset * ((column < 0) - (column == field_int(board, "width")));
    at.y += inset * ((row < 0) - (row == field_int(board, "height")));
    svg_text(out, at.x, at.y + 5, 14, "middle", name);
}

/* Of a numbered board, only the squares at its edge are named, as in books. */
static void write_names(strbuf *out, const json_t *board)
{
    int width = field_int(board, "width"), height = field_int(board, "height");
    FOR_EACH(file, column, board, "files")
        write_name(out, board, (int)column, height, json_string_value(file));
    FOR_EACH(rank, row, board, "ranks")
        write_name(out, board, -1, (int)row, json_string_value(rank));
    FOR_EACH(cell, i, field_size(board, "files") ? NULL : board, "cells") {
        int column = field_int(cell, "column"), row = field_int(cell, "row");
        if (column == 0 || column == width - 1)
            write_name(out, board, column ? width : -1, row, field_text(cell, "name"));
        else if (row == 0 || row == height - 1)
            write_name(out, board, column, row ? height : -1, field_text(cell, "name"));
    }
}

static void draw_piece(strbuf *out, const json_t *cell)
{
    bool black = field_is(cell, "side", "black");
    spot at = centre(field_int(cell, "column"), field_int(cell, "row"));
    strbuf_addf(out,
                "<g class=\"%s %s\" data-square=\"%s\" transform=\"translate(%d %d)\">"
                "<circle r=\"16\" fill=\"%s\" stroke=\"#000\" stroke-width=\"1.5\"/>",
                field_text(cell, "side"), field_flag(cell, "king") ? "king" : "man",
                field_text(cell, "name"), at.x, at.y, black ? "#222" : "#fff");
    strbuf_addf(out,
                field_flag(cell, "king")
                    ? "<path d=\"M-8 7l-2-13 6 5 4-8 4 8 6-5-2 13z\" fill=\"%s\"/></g>\n"
                    : "<circle r=\"10\" fill=\"none\" stroke=\"%s\" opacity=\".5\"/></g>\n",
                black ? "#fff" : "#000");
}

/* An arrow, or a circle if it ends where it begins. */
static void draw_shape(strbuf *out, spot from, spot to, const char *colour)
{
    double length = hypot(to.x - from.x, to.y - from.y);
    if (length == 0)
        strbuf_addf(out,
                    "<circle cx=\"%d\" cy=\"%d\" r=\"18\" fill=\"none\" stroke=\"%s\" "
                    "stroke-width=\"4\"/>\n",
                    to.x, to.y, colour);
    else
        strbuf_addf(out,
                    "<path transform=\"translate(%d %d) rotate(%.1f)\" d=\"M0 0l-16-10v7H-%.0fv6H"
                    "-16v7z\" fill=\"%s\" opacity=\".85\"/>\n",
                    to.x, to.y, atan2(to.y - from.y, to.x - from.x) * 180 / M_PI, length, colour);
}

char *svg_diagram(const json_t *board, const char *caption, const char *place)
{
    int width = field_int(board, "width") * SQUARE + 2 * MARGIN;
    int height = field_int(board, "height") * SQUARE + 2 * MARGIN + CAPTION;
    autofree char *natural = strf("width=\"%d\" height=\"%d\"", width, height);
    strbuf out = { 0 };

    svg_open(&out, place ? place : natural, width, height);
    draw_ground(&out, board);
    write_names(&out, board);
    FOR_EACH(cell, i, board, "cells")
        if (json_object_get(cell, "side"))
            draw_piece(&out, cell);
    FOR_EACH(shape, i, board, "shapes")
        draw_shape(&out, centre_of(board, field_text(shape, "from")),
                   centre_of(board, field_text(shape, "to")), field_text(shape, "colour"));
    svg_text(&out, width / 2, height - CAPTION / 3, 20, "middle", caption);
    strbuf_addf(&out, "</svg>\n");
    return strbuf_take(&out);
}
