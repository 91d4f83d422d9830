#include "board.h"

#include "shared/text/i18n.h"
#include "shared/text/json.h"
#include "shared/text/words.h"
#include "shared/tree/shapes.h"

#include "support/names.h"
#include "support/strbuf.h"

static const struct {
    const char *name, *spoken;
} marks[MARKS] = {
    [MARK_GHOST] = { "ghost", N_("jumped") },
    [MARK_MUST_CAPTURE] = { "must-capture", N_("must capture") },
    [MARK_CAUSE] = { "cause", N_("pointed out") },
    [MARK_CHOSEN] = { "chosen", N_("chosen") },
    [MARK_END] = { "end", N_("can land here") },
    [MARK_STOP] = { "stop", N_("on the route") },
    [MARK_FROM] = { "from", N_("last move") },
    [MARK_TO] = { "to", N_("last move") },
    [MARK_VICTIM] = { "victim" },
};

bool board_piece(const board *b, int cell, dama_side *side, bool *king)
{
    *side = dama_set_has(b->position.pieces[DAMA_BLACK], cell) ? DAMA_BLACK : DAMA_WHITE;
    *king = dama_set_has(b->position.kings, cell);
    return dama_set_has(dama_occupied(&b->position), cell);
}

void board_remove(board *b, int cell)
{
    dama_position *p = &b->position;
    p->pieces[DAMA_WHITE] = dama_set_without(p->pieces[DAMA_WHITE], cell);
    p->pieces[DAMA_BLACK] = dama_set_without(p->pieces[DAMA_BLACK], cell);
    p->kings = dama_set_without(p->kings, cell);
    p->word = 0;
}

void board_put(board *b, int cell, dama_side side, bool king)
{
    board_remove(b, cell);
    b->position.pieces[side] = dama_set_with(b->position.pieces[side], cell);
    if (king)
        b->position.kings = dama_set_with(b->position.kings, cell);
}

void board_mark_move(board *b, const dama_move *move)
{
    b->marks[MARK_FROM] = dama_set_without(dama_set_of(move->from), move->to);
    b->marks[MARK_TO] = dama_set_of(move->to);
    b->marks[MARK_VICTIM] = move->captured;
}

void board_mark_entry(board *b, const entry *e)
{
    dama_side side = DAMA_WHITE;
    bool king = false;
    board_piece(b, e->route.from, &side, &king);
    board_remove(b, e->route.from);
    for (const dama_leg *leg = e->route.legs; leg < e->route.legs + e->route.length; leg++) {
        if (leg->victim != DAMA_NO_CELL && b->variant->facts->removal == DAMA_REMOVE_AT_ONCE)
            board_remove(b, leg->victim);
        else if (leg->victim != DAMA_NO_CELL)
            b->marks[MARK_GHOST] = dama_set_with(b->marks[MARK_GHOST], leg->victim);
    }
    board_put(b, dama_route_end(&e->route), side, king);

    for (int i = 0; i < e->taps.count; i++)
        b->marks[MARK_CHOSEN] = dama_set_with(b->marks[MARK_CHOSEN], e->taps.cells[i]);
    b->marks[MARK_END] = entry_ends(e);
    b->marks[MARK_STOP] = dama_set_minus(entry_stops(e), entry_ends(e));
    b->marks[MARK_MUST_CAPTURE] = dama_set_without(b->marks[MARK_MUST_CAPTURE], e->route.from);
    b->marks[MARK_VICTIM] = DAMA_EMPTY_SET;
}

/* Between a column and an x, and between a row and a y, in either direction. */
static int across(const board *b, int place)
{
    return b->bottom == DAMA_WHITE ? place : b->variant->topology->width - 1 - place;
}

static int down(const board *b, int place)
{
    return b->bottom == DAMA_WHITE ? b->variant->topology->height - 1 - place : place;
}

static const char *name_of(const board *b, int cell)
{
    return cell == DAMA_NO_CELL ? NULL : b->variant->topology->square[cell].name;
}

static json_t *cell_view(const board *b, int cell)
{
    const dama_square *square = &b->variant->topology->square[cell];
    dama_side side = DAMA_WHITE;
    bool king = false, occupied = board_piece(b, cell, &side, &king);
    json_t *names = NULL;
    strbuf label = { 0 };

    strbuf_addf(&label, "%s, %s", square->name,
                occupied ? words_for_piece(side, king) : _("empty"));
    for (board_mark mark = 0; mark < MARKS; mark++) {
        if (!dama_set_has(b->marks[mark], cell))
            continue;
        names = names ? names : json_array();
        json_array_append_new(names, json_string(marks[mark].name));
        if (marks[mark].spoken)
            strbuf_addf(&label, ", %s", _(marks[mark].spoken));
    }
    return json_pack("{ss si si so ss* so* so*}", "name", square->name, "row", down(b, square->y),
                     "column", across(b, square->x), "label", text_taken(strbuf_take(&label)),
                     "side", occupied ? side_names[side] : NULL, "king", true_or_none(king),
                     "marks", names);
}

static json_t *ground_view(const board *b)
{
    const dama_topology *topology = b->variant->topology;
    dama_squares squares = b->variant->facts->board.squares;
    json_t *rows = json_array();
    for (int row = 0; row < topology->height; row++) {
        char ground[DAMA_MAX_SIDE + 1] = "";
        for (int column = 0; column < topology->width; column++) {
            int x = across(b, column), y = down(b, row);
            bool dark = (x + y) % 2 == (squares == DAMA_LIGHT_SQUARES);
            bool is_hole =
                topology->cell_at[y][x] == DAMA_NO_CELL && (dark || squares == DAMA_ALL_SQUARES);
            ground[column] = "ldhh"[dark + 2 * is_hole];
        }
        json_array_append_new(rows, json_string(ground));
    }
    return rows;
}

static json_t *shapes_view(const board *b)
{
    shape found[MOST_SHAPES];
    size_t count = b->drawn ? shapes_of(b->drawn, b->variant->topology, found) : 0;
    json_t *shapes = count ? json_array() : NULL;
    for (const shape *s = found; s < found + count; s++)
        json_array_append_new(shapes, json_pack("{ss ss* ss}", "from", name_of(b, s->from), "to",
                                                s->to == s->from ? NULL : name_of(b, s->to),
                                                "colour", shape_colours()[s->colour]));
    return shapes;
}

json_t *board_view(const board *b)
{
    const dama_topology *topology = b->variant->topology;
    json_t *cells = json_array(), *arrow = b->arrow.length ? json_array() : NULL;
    json_t *ranks = topology->algebraic ? json_array() : NULL, *files = ranks ? json_array() : NULL;

    for (int i = 0; i < topology->count; i++)
        json_array_append_new(cells, cell_view(b, topology->order[i]));
    for (int row = 0; ranks && row < topology->height; row++)
        json_array_append_new(ranks, json_sprintf("%d", down(b, row) + 1));
    for (int column = 0; files && column < topology->width; column++)
        json_array_append_new(files, json_sprintf("%c", 'a' + across(b, column)));
    for (int i = 0; arrow && i <= b->arrow.length; i++)
        json_array_append_new(arrow,
                              json_string(name_of(b, i ? b->arrow.legs[i - 1].to : b->arrow.from)));
    return json_pack("{si si so so* so* so* so* so* so}", "width", topology->width, "height",
                     topology->height, "ground", ground_view(b), "plain",
                     true_or_none(b->variant->facts->board.squares == DAMA_ALL_SQUARES), "ranks",
                     ranks, "files", files, "arrow", arrow, "shapes", shapes_view(b), "cells",
                     cells);
}

json_t *board_motion(const board *b, const dama_route *route, int seen)
{
    json_t *legs = json_array();
    for (const dama_leg *leg = route->legs; leg < route->legs + route->length; leg++)
        json_array_append_new(legs, json_pack("{ss ss*}", "to", name_of(b, leg->to), "victim",
                                              name_of(b, leg->victim)));
    return json_pack("{so ss so si sb}", "board", board_view(b), "from", name_of(b, route->from),
                     "legs", legs, "seen", seen, "at_once",
                     b->variant->facts->removal == DAMA_REMOVE_AT_ONCE);
}
