#include "board.h"

#include "layout.h"

#include "shared/text/i18n.h"
#include "shared/text/json.h"
#include "shared/text/words.h"
#include "shared/tree/shapes.h"

#include "support/array.h"
#include "support/memory.h"
#include "support/names.h"
#include "support/strbuf.h"

#include <string.h>

enum {
    KING = 2,        /* in a dama_piece */
    PIECE_DROP = 14, /* how far below one piece of a column the next is drawn, */
    COLUMN_DROP = 32 /* unless the last would be lower than this */
};

/* What stands on a cell, from the top down. It has room for one column on another. */
typedef struct column {
    size_t height;
    dama_piece pieces[2 * (1 + DAMA_MAX_BURIED)];
} column;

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

static column column_at(const board *b, int cell)
{
    const dama_position *p = &b->position;
    column c = { dama_set_has(dama_occupied(p), cell) };
    c.pieces[0] = (dama_piece)(dama_set_has(p->pieces[DAMA_BLACK], cell) +
                               KING * dama_set_has(p->kings, cell));
    if (c.height && b->variant->buried)
        c.height += b->variant->buried(b->variant, p, cell, c.pieces + 1);
    return c;
}

/* The last field of a FEN, as it would be with `changed` on `cell`. The caller frees it. */
static char *buried_field(const board *b, int cell, const column *changed)
{
    const dama_topology *topology = b->variant->topology;
    strbuf field = { 0 };
    for (const uint8_t *at = topology->order; at < topology->order + topology->count; at++) {
        column c = *at == cell ? *changed : column_at(b, *at);
        if (c.height > 1)
            strbuf_addf(&field, "%c%s=", field.length ? ',' : 'S', topology->square[*at].name);
        for (size_t i = 1; i < c.height; i++)
            strbuf_add(&field, &"wbWB"[c.pieces[i]], 1);
    }
    return strbuf_take(&field);
}

static dama_set with_cell(dama_set set, int cell, bool wanted)
{
    return wanted ? dama_set_with(set, cell) : dama_set_without(set, cell);
}

static bool set_column(board *b, int cell, column c, dama_error *err)
{
    autofree char *field = b->variant->buried ? buried_field(b, cell, &c) : NULL;
    dama_position *p = &b->position;
    for (dama_side side = DAMA_WHITE; side <= DAMA_BLACK; side++)
        p->pieces[side] = with_cell(p->pieces[side], cell, c.height && c.pieces[0] % KING == side);
    p->kings = with_cell(p->kings, cell, c.height && c.pieces[0] & KING);
    p->word = 0;
    return !field || !*field || b->variant->read_word(b->variant, field, p, err);
}

/* Takes so many pieces off the top of `cell`, and where there are columns puts them under `hand`.
 */
static void pick_up(board *b, int cell, size_t count, column *hand)
{
    column c = column_at(b, cell);
    count = count < c.height ? count : c.height;
    for (size_t i = 0; i < count && hand->height < COUNT_OF(hand->pieces); i++)
        if (!hand->height || b->variant->buried)
            hand->pieces[hand->height++] = c.pieces[i];
    c.height -= count;
    memmove(c.pieces, c.pieces + count, c.height);
    set_column(b, cell, c, NULL);
}

static column lift(board *b, int cell)
{
    column hand = { 0 };
    pick_up(b, cell, SIZE_MAX, &hand);
    return hand;
}

bool board_toggle(board *b, int cell, dama_piece piece, dama_error *err)
{
    column c = column_at(b, cell);
    if (c.height && c.pieces[0] == piece) {
        pick_up(b, cell, 1, &(column){ 0 });
        return true;
    }
    c.pieces[0] = piece;
    c.height += !c.height;
    return set_column(b, cell, c, err);
}

bool board_carry(board *b, int from, int to, dama_error *err)
{
    if (!column_at(b, from).height)
        return true;
    column hand = lift(b, from);
    pick_up(b, to, SIZE_MAX, &hand);
    return set_column(b, to, hand, err);
}

int board_prisoners(const board *b, dama_side side)
{
    int count = 0;
    for (dama_set cells = b->position.pieces[side]; dama_set_any(cells);) {
        column c = column_at(b, dama_set_pop(&cells));
        for (size_t i = 1; i < c.height; i++)
            count += c.pieces[i] % KING != side;
    }
    return count;
}

/* A column is shown to grow with each jump, which leaves no ghost. */
static bool lifts_at_once(const board *b)
{
    return b->variant->facts->removal == DAMA_REMOVE_AT_ONCE || b->variant->buried;
}

void board_mark_move(board *b, const dama_move *move)
{
    b->marks[MARK_FROM] = dama_set_without(dama_set_of(move->from), move->to);
    b->marks[MARK_TO] = dama_set_of(move->to);
    b->marks[MARK_VICTIM] = move->captured;
}

void board_mark_entry(board *b, const entry *e)
{
    column hand = lift(b, e->route.from);
    for (const dama_leg *leg = e->route.legs; leg < e->route.legs + e->route.length; leg++) {
        if (leg->victim != DAMA_NO_CELL && lifts_at_once(b))
            pick_up(b, leg->victim, 1, &hand);
        else if (leg->victim != DAMA_NO_CELL)
            b->marks[MARK_GHOST] = dama_set_with(b->marks[MARK_GHOST], leg->victim);
    }
    set_column(b, dama_route_end(&e->route), hand, NULL);

    for (int i = 0; i < e->taps.count; i++)
        b->marks[MARK_CHOSEN] = dama_set_with(b->marks[MARK_CHOSEN], e->taps.cells[i]);
    b->marks[MARK_END] = entry_ends(e);
    b->marks[MARK_STOP] = dama_set_minus(entry_stops(e), entry_ends(e));
    b->marks[MARK_MUST_CAPTURE] = dama_set_without(b->marks[MARK_MUST_CAPTURE], e->route.from);
    b->marks[MARK_VICTIM] = DAMA_EMPTY_SET;
}

static const char *name_of(const board *b, int cell)
{
    return cell == DAMA_NO_CELL ? NULL : b->variant->topology->square[cell].name;
}

/* The `side` and `king` of the top piece, and the whole `stack` if there are more. */
static json_t *column_view(column c)
{
    json_t *view = json_object(), *stack = c.height > 1 ? json_array() : NULL;
    int below = (int)c.height - 1;
    int span = below * PIECE_DROP < COLUMN_DROP ? below * PIECE_DROP : COLUMN_DROP;
    for (int i = 0; stack && i <= below; i++)
        json_array_append_new(stack,
                              json_pack("{ss so* si}", "side", side_names[c.pieces[i] % KING],
                                        "king", true_or_none(c.pieces[i] & KING), "drop",
                                        span * i / below - span / 2));
    if (c.height) {
        field_set(view, "side", json_string(side_names[c.pieces[0] % KING]));
        field_set(view, "king", true_or_none(c.pieces[0] & KING));
    }
    field_set(view, "stack", stack);
    return view;
}

static void describe_cell(json_t *view, const board *b, int cell)
{
    column c = column_at(b, cell);
    json_t *names = NULL;
    strbuf label = { 0 };

    strbuf_addf(&label, "%s, %s", field_text(view, "name"), c.height ? "" : _("empty"));
    for (size_t i = 0; i < c.height; i++)
        strbuf_addf(&label, i ? _(" on %s") : "%s",
                    words_for_piece((dama_side)(c.pieces[i] % KING), c.pieces[i] & KING));
    for (board_mark mark = 0; mark < MARKS; mark++) {
        if (!dama_set_has(b->marks[mark], cell))
            continue;
        names = names ? names : json_array();
        json_array_append_new(names, json_string(marks[mark].name));
        if (marks[mark].spoken)
            strbuf_addf(&label, ", %s", _(marks[mark].spoken));
    }
    autojson *pieces = column_view(c);
    json_object_update(view, pieces);
    field_set(view, "label", text_taken(strbuf_take(&label)));
    field_set(view, "marks", names);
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
    json_t *view = layout_view(b->variant, b->bottom);
    json_t *arrow = b->arrow.length ? json_array() : NULL;
    FOR_EACH(cell, i, view, "cells")
        describe_cell(cell, b, b->variant->topology->order[i]);
    for (int i = 0; arrow && i <= b->arrow.length; i++)
        json_array_append_new(arrow,
                              json_string(name_of(b, i ? b->arrow.legs[i - 1].to : b->arrow.from)));
    field_set(view, "arrow", arrow);
    field_set(view, "shapes", shapes_view(b));
    return view;
}

json_t *board_motion(const board *b, const dama_route *route, int seen)
{
    json_t *legs = json_array();
    board after = *b;
    column hand = lift(&after, route->from);
    for (const dama_leg *leg = route->legs; leg < route->legs + route->length; leg++) {
        json_t *view =
            json_pack("{ss ss*}", "to", name_of(b, leg->to), "victim", name_of(b, leg->victim));
        if (leg->victim != DAMA_NO_CELL && lifts_at_once(b)) {
            pick_up(&after, leg->victim, 1, &hand);
            field_set(view, "left", column_view(column_at(&after, leg->victim)));
            field_set(view, "carried", column_view(hand));
        }
        json_array_append_new(legs, view);
    }
    return json_pack("{so ss so si}", "board", board_view(b), "from", name_of(b, route->from),
                     "legs", legs, "seen", seen);
}
