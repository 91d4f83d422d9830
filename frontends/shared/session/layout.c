#include "layout.h"

#include "shared/text/json.h"

#include <stdlib.h>
#include <string.h>

enum {
    HOLE_SHADE = 200, /* 0 is the shade of a light square, and 100 of a dark one */
    GRID = 2 * DAMA_MAX_SIDE
};

typedef struct pair {
    int x, y;
} pair;

/* Hexagons stand in columns, each half a cell lower than the last, so they have twice the rows. */
typedef struct form {
    const char *name;
    pair pitch;   /* from one column, and one row, to the next */
    pair border;  /* from the board's edge to the first centres */
    pair name_at; /* from a cell's centre to its number */
    int reach;    /* to a label in the margin, in percent of a step */
    int corners;
    pair tile[8];
} form;

/* clang-format off */
static const form squares = {
    "squares", { 100, 100 }, { 50, 50 }, { -50, -50 }, 82,
    4, { { -50, -50 }, { 50, -50 }, { 50, 50 }, { -50, 50 } }
}, hexagons = {
    "hexagons", { 87, 50 }, { 92, 66 }, { 0, 0 }, 74,
    6, { { -29, -50 }, { 29, -50 }, { 58, 0 }, { 29, 50 }, { -29, 50 }, { -58, 0 } }
}, points = {
    "points", { 100, 100 }, { 92, 92 }, { -20, -46 }, 66,
    8, { { -21, -50 }, { 21, -50 }, { 50, -21 }, { 50, 21 },
         { 21, 50 }, { -21, 50 }, { -50, 21 }, { -50, -21 } }
};
/* clang-format on */

/* In these functions a `spot` is a file and a rank counted from the viewer's bottom left, and a
 * `place` is a column and a row of the picture. */
typedef struct layout {
    const dama_topology *topology;
    const dama_facts *facts;
    const form *form;
    bool turned;
    uint8_t cell[GRID][GRID]; /* by row and column */
} layout;

/* Between the topology's x and y and a spot, in either direction. */
static pair turn(const layout *l, int x, int y)
{
    return l->turned ? (pair){ l->topology->width - 1 - x, l->topology->height - 1 - y }
                     : (pair){ x, y };
}

static pair spot_of(const layout *l, const dama_square *square)
{
    return turn(l, square->x, square->y);
}

static int cell_on(const layout *l, pair spot)
{
    pair own = turn(l, spot.x, spot.y);
    return l->topology->cell_at[own.y][own.x];
}

static pair place_of(const layout *l, pair spot)
{
    int top = l->topology->rows - 1;
    return l->form == &hexagons ? (pair){ spot.x - spot.y + top / 4, top - spot.x - spot.y }
                                : (pair){ spot.x, top - spot.y };
}

static pair centre_of(const layout *l, pair spot)
{
    pair place = place_of(l, spot);
    return (pair){ l->form->border.x + place.x * l->form->pitch.x,
                   l->form->border.y + place.y * l->form->pitch.y };
}

/* Where all squares are in play they differ only a little, since they mean the same. */
static int background(const layout *l)
{
    bool plain = l->form == &squares && l->facts->board.squares == DAMA_ALL_SQUARES;
    return plain || l->form == &points ? 40 : 0;
}

static int shade_of(const layout *l, pair spot)
{
    pair own = turn(l, spot.x, spot.y);
    dama_squares used = l->facts->board.squares;
    bool dark = (own.x + own.y) % 2 == (used == DAMA_LIGHT_SQUARES);
    if (l->form == &points || (!dark && used != DAMA_ALL_SQUARES) ||
        (l->form == &hexagons && abs(own.x - own.y) > l->topology->width / 2))
        return background(l);
    if (cell_on(l, spot) == DAMA_NO_CELL)
        return HOLE_SHADE;
    if (l->form == &hexagons)
        return 40 + 30 * ((own.x + own.y) % 3);
    return used != DAMA_ALL_SQUARES ? 100 : dark ? 65 : background(l);
}

/* The index of the cell that an arrow key leads to. Where the way ahead is staggered, as it is up
 * a chequered board and across hexagons, it zigzags within a pair of lines. */
static int step_from(const layout *l, const dama_square *square, int right, int down)
{
    pair at = place_of(l, spot_of(l, square));
    bool zigzags = l->form == &hexagons ? right : down;
    int partner = (down ? at.x : at.y) % 2 ? -1 : 1;
    for (int distance = 1; distance < GRID; distance++) {
        for (int i = 0; i < (zigzags ? 3 : 1); i++) {
            int aside = (int[]){ 0, partner, -partner }[i];
            int x = at.x + (down ? aside : right * distance);
            int y = at.y + (down ? down * distance : aside);
            if (x >= 0 && x < GRID && y >= 0 && y < GRID && l->cell[y][x] != DAMA_NO_CELL)
                return l->topology->square[l->cell[y][x]].index;
        }
    }
    return square->index;
}

static json_t *spot_view(const layout *l, pair spot)
{
    pair place = place_of(l, spot), centre = centre_of(l, spot);
    return json_pack("{si si si si si}", "row", place.y, "column", place.x, "x", centre.x, "y",
                     centre.y, "shade", shade_of(l, spot));
}

static json_t *cell_view(const layout *l, const dama_square *square)
{
    json_t *view = spot_view(l, spot_of(l, square));
    field_set(view, "name", json_string(square->name));
    field_set(view, "steps",
              json_pack("[iiii]", step_from(l, square, -1, 0), step_from(l, square, 0, -1),
                        step_from(l, square, 1, 0), step_from(l, square, 0, 1)));
    return view;
}

static json_t *tiles_view(const layout *l)
{
    json_t *tiles = json_array();
    for (pair spot = { 0 }; spot.y < l->topology->height; spot.y++)
        for (spot.x = 0; spot.x < l->topology->width; spot.x++)
            if (shade_of(l, spot) != background(l))
                json_array_append_new(tiles, spot_view(l, spot));
    return tiles;
}

/* Only those along which some piece can go. */
static json_t *lines_view(const layout *l)
{
    const dama_facts *f = l->facts;
    unsigned used = f->man.moves | f->man.captures | f->king.moves | f->king.captures;
    json_t *lines = json_array();
    used |= dama_directions_for(DAMA_BLACK, used);
    for (int i = 0; i < l->topology->count; i++) {
        for (int direction = 0; direction < DAMA_DIRECTIONS / 2; direction++) {
            int next = l->topology->square[l->topology->order[i]].neighbour[direction];
            if (next != DAMA_NO_CELL && used >> direction & 1)
                json_array_append_new(
                    lines, json_pack("{si si}", "from", i, "to", l->topology->square[next].index));
        }
    }
    return lines;
}

/* A label within a cell. On squares it is tucked into the top left corner, or the bottom right. */
static void add_label(json_t *view, const layout *l, const char *text, pair spot, int corner)
{
    pair centre = centre_of(l, spot), offset = l->form->name_at;
    json_array_append_new(json_object_get(view, "labels"),
                          json_pack("{ss si si si si}", "text", text, "x",
                                    centre.x - corner * offset.x, "y", centre.y - corner * offset.y,
                                    "corner", l->form == &squares ? corner : 0, "shade",
                                    shade_of(l, spot)));
}

/* A label beside `spot`, one step `out` of the board. Only squares leave no room for it there. */
static void add_margin(json_t *view, const layout *l, const char *text, pair spot, pair out)
{
    pair beyond = { spot.x + out.x, spot.y + out.y }, place = place_of(l, beyond);
    pair from = centre_of(l, spot), to = centre_of(l, beyond);
    int reach = l->form->reach;
    json_array_append_new(
        json_object_get(view, l->form == &squares ? "margin" : "labels"),
        json_pack("{ss si si si si}", "text", text, "x", from.x + (to.x - from.x) * reach / 100,
                  "y", from.y + (to.y - from.y) * reach / 100, "row", place.y, "column", place.x));
}

/* Each file and rank is named at its near end, whether or not a square is in play there. */
static void label_lines(json_t *view, const layout *l, bool files)
{
    const dama_topology *t = l->topology;
    for (int i = 0; i < (files ? t->width : t->height); i++) {
        int first = l->form == &hexagons && i > t->width / 2 ? i - t->width / 2 : 0;
        pair spot = files ? (pair){ i, first } : (pair){ first, i }, own = turn(l, spot.x, spot.y);
        autojson *name =
            files ? json_sprintf("%c", 'a' + own.x)
                  : json_sprintf("%d", t->ranks_from_top ? t->height - own.y : own.y + 1);
        add_margin(view, l, json_string_value(name), spot, (pair){ -!files, -files });
        if (l->form == &squares)
            add_label(view, l, json_string_value(name), spot, files ? 1 : -1);
    }
}

/* The margin names only the squares at the edge, as books do. */
static void label_number(json_t *view, const layout *l, const dama_square *square)
{
    pair spot = spot_of(l, square);
    int right = (spot.x == l->topology->width - 1) - (spot.x == 0);
    int up = (spot.y == l->topology->height - 1) - (spot.y == 0);
    add_label(view, l, square->name, spot, -1);
    if (l->form == &squares && (right || up))
        add_margin(view, l, square->name, spot, (pair){ right, right ? 0 : up });
}

static json_t *outline_view(const form *f)
{
    json_t *corners = json_array();
    for (const pair *c = f->tile; c < f->tile + f->corners; c++)
        json_array_append_new(corners, json_pack("{si si}", "x", c->x, "y", c->y));
    return corners;
}

json_t *layout_view(const dama_variant *variant, dama_side bottom)
{
    const dama_topology *t = variant->topology;
    const form *f = t->shape == DAMA_SQUARE_CELLS ? &squares
                    : t->shape == DAMA_HEXAGONS   ? &hexagons
                                                  : &points;
    layout l = { t, variant->facts, f, bottom != DAMA_WHITE };
    json_t *view = json_pack(
        "{ss si si si si si si so so so* so* s[] so* s[]}", "form", f->name, "columns", t->width,
        "rows", t->rows, "width", 2 * f->border.x + (t->width - 1) * f->pitch.x, "height",
        2 * f->border.y + (t->rows - 1) * f->pitch.y, "pitch", f->pitch.x, "shade", background(&l),
        "outline", outline_view(f), "tiles", tiles_view(&l), "lines",
        f == &points ? lines_view(&l) : NULL, "numbered", true_or_none(!t->algebraic), "labels",
        "margin", f == &squares ? json_array() : NULL, "cells");

    memset(l.cell, DAMA_NO_CELL, sizeof l.cell);
    for (int i = 0; i < t->count; i++) {
        pair place = place_of(&l, spot_of(&l, &t->square[t->order[i]]));
        l.cell[place.y][place.x] = t->order[i];
    }
    for (int i = 0; i < t->count; i++) {
        json_array_append_new(json_object_get(view, "cells"),
                              cell_view(&l, &t->square[t->order[i]]));
        if (!t->algebraic)
            label_number(view, &l, &t->square[t->order[i]]);
    }
    if (t->algebraic) {
        label_lines(view, &l, true);
        label_lines(view, &l, false);
    }
    return view;
}
