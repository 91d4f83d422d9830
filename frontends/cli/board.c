#include "board.h"

#include <dama/topology.h>

#include <langinfo.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* From the 256-colour palette, which looks the same in light and dark terminals. */
enum {
    LIGHT_SQUARE = 180,
    DARK_SQUARE = 94,
    MIDDLE_SQUARE = 137,
    THIRD_SQUARE = 136, /* since three hexagons meet at a corner */
    HOLE_SQUARE = 236,
    MOVE_SQUARE = 65,
    TARGET_SQUARE = 31,
    VICTIM_SQUARE = 131,
    LABEL_INK = 223,
    WHITE_INK = 231,
    BLACK_INK = 16
};

typedef enum mark {
    UNMARKED,
    ORIGIN,
    DESTINATION,
    VICTIM,
    TARGET,
    CAUSE
} mark;

enum {
    LEFT = 3, /* the margin */
    LINES = 2 * DAMA_MAX_SIDE + 4,
    COLUMNS = 10 * DAMA_MAX_SIDE
};

typedef struct glyph {
    char letter;
    uint8_t ground, ink; /* 0 for the terminal's own */
} glyph;

typedef struct spot {
    int x, y;
} spot;

/* The board is drawn here, and then printed. */
typedef struct canvas {
    const json_t *board;
    spot origin, pitch; /* of the view's columns and rows */
    glyph at[LINES][COLUMNS];
} canvas;

text_style style_for_output(void)
{
    const char *no_colour = getenv("NO_COLOR"), *terminal = getenv("TERM");
    bool colour = isatty(STDOUT_FILENO) && !(no_colour && *no_colour) && terminal &&
                  strcmp(terminal, "dumb") != 0;
    return (text_style){ colour, colour && strcmp(nl_langinfo(CODESET), "UTF-8") == 0 };
}

static mark mark_of(const json_t *cell, const json_t *route)
{
    const json_t *name = json_object_get(cell, "name");
    if (field_is(cell, "marks", "cause"))
        return CAUSE;
    if (field_is(cell, "marks", "end"))
        return TARGET;
    if (field_is(cell, "marks", "to") ||
        json_equal(name, json_array_get(route, json_array_size(route) - 1)))
        return DESTINATION;
    if (field_is(cell, "marks", "from") || json_equal(name, json_array_get(route, 0)))
        return ORIGIN;
    return field_is(cell, "marks", "victim") ? VICTIM : UNMARKED;
}

/* w and b for men, W and B for kings. */
static char letter_of(const json_t *piece)
{
    return "wbWB"[field_is(piece, "side", "black") + 2 * field_flag(piece, "king")];
}

static spot spot_of(const canvas *c, const json_t *item)
{
    return (spot){ c->origin.x + c->pitch.x * field_int(item, "column"),
                   c->origin.y + c->pitch.y * field_int(item, "row") };
}

/* Colours that are 0 stay as they were. */
static void put(canvas *c, int x, int y, const char *text, int ground, int ink)
{
    for (glyph *g = &c->at[y][x]; *text; g++)
        *g = (glyph){ *text++, ground ? (uint8_t)ground : g->ground, ink ? (uint8_t)ink : g->ink };
}

static void fill(canvas *c, spot from, spot to, const char *letter, int ground, int ink)
{
    for (int y = from.y; y <= to.y; y++)
        for (int x = from.x; x <= to.x; x++)
            put(c, x, y, letter, ground, ink);
}

/* The greatest column and row. */
static spot last_spot(const canvas *c)
{
    return (spot){ c->origin.x + c->pitch.x * (field_int(c->board, "columns") - 1),
                   c->origin.y + c->pitch.y * (field_int(c->board, "rows") - 1) };
}

static void draw_lines(canvas *c)
{
    const json_t *cells = json_object_get(c->board, "cells");
    FOR_EACH(line, i, c->board, "lines") {
        spot a = spot_of(c, json_array_get(cells, (size_t)field_int(line, "from")));
        spot b = spot_of(c, json_array_get(cells, (size_t)field_int(line, "to")));
        spot middle = { (a.x + b.x) / 2, (a.y + b.y) / 2 };
        const char *slant = (a.x < b.x) == (a.y < b.y) ? "\\" : "/";
        if (a.x == b.x || a.y == b.y)
            fill(c, a.x + a.y < b.x + b.y ? a : b, a.x + a.y < b.x + b.y ? b : a,
                 a.x == b.x ? "|" : "-", 0, 0);
        else
            put(c, middle.x, middle.y, c->at[middle.y][middle.x].letter > ' ' ? "X" : slant, 0, 0);
    }
}

/* Ranks and files go round the board, and numbers in a key beside it. */
static void draw_names(canvas *c)
{
    bool framed = field_is(c->board, "form", "squares"),
         numbered = field_flag(c->board, "numbered");
    FOR_EACH(item, i, c->board, numbered ? "cells" : framed ? "margin" : "labels") {
        const char *text = field_text(item, numbered ? "name" : "text");
        spot at = spot_of(c, item);
        if (numbered)
            at.x += last_spot(c).x + 2;
        else if (framed)
            at = field_int(item, "column") < 0 ? (spot){ 1, at.y } : (spot){ at.x, at.y + 1 };
        put(c, at.x + 1 - (int)strlen(text), at.y, text, 0, 0);
    }
}

static void draw_frame(canvas *c)
{
    spot last = last_spot(c), from = { LEFT, 0 }, to = { last.x + 2, last.y + 1 };
    fill(c, from, to, "+", 0, 0);
    fill(c, (spot){ from.x + 1, from.y }, (spot){ to.x - 1, to.y }, "-", 0, 0);
    fill(c, (spot){ from.x, from.y + 1 }, (spot){ to.x, to.y - 1 }, "|", 0, 0);
    fill(c, (spot){ from.x + 1, from.y + 1 }, (spot){ to.x - 1, to.y - 1 }, " ", 0, 0);
}

/* A column has its height after its top piece. */
static void draw_plain_cell(canvas *c, const json_t *cell, mark m)
{
    spot at = spot_of(c, cell);
    size_t height = field_size(cell, "stack");
    char text[32];
    snprintf(
        text, sizeof text, "%c%c%.0zu%s", " ([  <"[m],
        *field_text(cell, "side") ? letter_of(cell) : "...x*." [m], height,
        (const char *[]) { height ? "" : " ", ")", "]", "", "", ">" }[m]);
    put(c, at.x - 1, at.y, text, 0, 0);
}

static int ground_of(int shade)
{
    return shade > 100   ? HOLE_SQUARE
           : shade == 70 ? THIRD_SQUARE
           : shade > 40  ? DARK_SQUARE
           : shade       ? MIDDLE_SQUARE
                         : LIGHT_SQUARE;
}

/* A tile is two lines high: its name, then its piece. */
static void draw_tile(canvas *c, const json_t *item, int ground)
{
    spot at = spot_of(c, item);
    fill(c, (spot){ at.x - 2, at.y - 1 }, (spot){ at.x + 2, at.y }, " ", ground, LABEL_INK);
}

/* A piece is a solid chip, so that it stands out from any square. */
static void draw_colour_cell(canvas *c, const json_t *cell, bool tiled)
{
    static const int grounds[] = {
        0, MOVE_SQUARE, MOVE_SQUARE, VICTIM_SQUARE, TARGET_SQUARE, VICTIM_SQUARE
    };
    spot at = spot_of(c, cell);
    mark m = mark_of(cell, NULL);
    bool white = field_is(cell, "side", "white");
    char chip[32];

    if (tiled) {
        draw_tile(c, cell, grounds[m]);
        put(c, at.x - 2, at.y - 1, field_text(cell, "name"), 0, 0);
    } else {
        put(c, at.x - 2, at.y, m ? "     " : "", grounds[m], 0);
        put(c, at.x, at.y, "+", 0, 0);
    }
    if (m == VICTIM || m == TARGET)
        put(c, at.x, at.y, m == VICTIM ? "x" : "*", 0, 0);
    snprintf(chip, sizeof chip, " %c%1.0zu", letter_of(cell), field_size(cell, "stack"));
    if (*field_text(cell, "side"))
        put(c, at.x - 1, at.y, chip, white ? WHITE_INK : BLACK_INK, white ? BLACK_INK : WHITE_INK);
}

static void print_glyph(glyph g, glyph before, text_style style)
{
    bool is_chip = g.ground == WHITE_INK || g.ground == BLACK_INK;
    if (g.ground != before.ground || g.ink != before.ink)
        printf(g.ground ? "\033[48;5;%d;38;5;%dm" : "\033[0m", g.ground, g.ink);
    if (style.unicode && is_chip && strchr("wbWB", g.letter))
        fputs(strchr("WB", g.letter) ? "\u265b" : "\u25cb", stdout);
    else
        putchar(g.letter ? g.letter : ' ');
}

/* Without what is blank above, below and to the right. */
static void print_canvas(const canvas *c, text_style style)
{
    int blank_lines = -LINES;
    for (int y = 0; y < LINES; y++) {
        const glyph *line = c->at[y];
        int end = COLUMNS;
        while (end && line[end - 1].letter <= ' ' && !line[end - 1].ground)
            end--;
        for (; end && blank_lines > 0; blank_lines--)
            putchar('\n');
        blank_lines = end ? 0 : blank_lines + 1;
        for (int x = 0; x < end; x++)
            print_glyph(line[x], x ? line[x - 1] : (glyph){ 0 }, style);
        if (end)
            puts(line[end - 1].ground ? "\033[0m" : "");
    }
}

/* "   9: wbb  17: Bw", each from the top down. */
static void print_columns(const json_t *board)
{
    bool any = false;
    FOR_EACH(cell, i, board, "cells") {
        if (field_size(cell, "stack"))
            printf(any ? "  %s: " : "   %s: ", field_text(cell, "name"));
        FOR_EACH(piece, depth, cell, "stack")
            any = putchar(letter_of(piece));
    }
    if (any)
        putchar('\n');
}

static void draw_plain(canvas *c, const json_t *route)
{
    bool framed = field_is(c->board, "form", "squares");
    c->origin = (spot){ LEFT + 2 + !framed, 1 };
    c->pitch = (spot){ framed ? 3 : 4, 1 + field_is(c->board, "form", "points") };
    if (framed)
        draw_frame(c);
    draw_lines(c);
    draw_names(c);
    FOR_EACH(cell, i, c->board, "cells")
        draw_plain_cell(c, cell, mark_of(cell, route));
}

static void draw_colour(canvas *c)
{
    bool tiled = !field_is(c->board, "form", "points"),
         round = field_is(c->board, "form", "hexagons");
    c->origin = (spot){ LEFT + 2 + !tiled, 1 };
    c->pitch = (spot){ tiled ? 5 : 4, round ? 1 : 2 };
    if (!round)
        fill(c, (spot){ LEFT, 0 }, (spot){ last_spot(c).x + 2 + !tiled, last_spot(c).y + !tiled },
             " ", ground_of(field_int(c->board, "shade")), LABEL_INK);
    FOR_EACH(tile, i, c->board, "tiles")
        draw_tile(c, tile, ground_of(field_int(tile, "shade")));
    draw_lines(c);
    if (!tiled)
        draw_names(c);
    FOR_EACH(cell, i, c->board, "cells")
        draw_colour_cell(c, cell, tiled);
}

static void print(const json_t *board, const json_t *route, text_style style)
{
    canvas c = { board };
    if (style.colour)
        draw_colour(&c);
    else
        draw_plain(&c, route);
    print_canvas(&c, style);
    print_columns(board);
}

void print_board(const json_t *board, text_style style)
{
    print(board, NULL, style);
}

void print_diagram(const json_t *board)
{
    print(board, json_object_get(board, "arrow"), (text_style){ 0 });
}
