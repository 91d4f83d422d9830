/* The queries: what a frontend asks for only now and then. */
#include "action.h"
#include "bindable.h"
#include "filing.h"
#include "groups.h"
#include "notation.h"
#include "odds.h"

#include "shared/text/i18n.h"
#include "shared/text/json.h"
#include "shared/text/movetext.h"
#include "shared/text/svg.h"
#include "shared/text/words.h"

#include "support/names.h"
#include "support/nearest.h"
#include "support/strbuf.h"

#include <dama/fen.h>
#include <dama/private/turn.h>

#include <math.h>

static bool answer(const request *r, json_t *value)
{
    field_set(r->reply, "answer", value);
    return true;
}

static bool moves(session *s, const request *r)
{
    const dama_turn *turn = cursor_turn(&s->cursor);
    json_t *list = json_array();
    for (size_t i = 0; i < turn->legal.count; i++)
        json_array_append_new(list, json_string(dama_move_write(turn, &turn->legal.moves[i]).text));
    return answer(r, json_pack("{so so*}", "moves", list, "text",
                               text_taken(words_for_moves(turn, &turn->legal))));
}

static bool history(session *s, const request *r)
{
    const node *first = s->cursor.tip;
    while (!first->is_setup)
        first = first->parent;
    char *text = movetext_of_nodes(s->choices.variant, first, s->cursor.tip);
    return answer(r, json_pack("{so*}", "text", text_taken(text)));
}

static bool pdn(session *s, const request *r)
{
    return answer(r, json_pack("{so}", "text", lines_taken(filing_pdn(s))));
}

static bool diagram(session *s, const request *r)
{
    board b = plain_board(s);
    b.drawn = &s->cursor.at->after;
    autojson *view = board_view(&b);
    char *svg = svg_diagram(view, words_for_turn(b.position.turn), NULL);
    return answer(r, json_pack("{so}", "text", lines_taken(svg)));
}

static json_t *ladder_view(const dama_setup *setup, const dama_variant *variant, int first,
                           int last)
{
    json_t *levels = json_array();
    for (int n = first > 1 ? first : 1; n <= last && n <= LADDER_LEVELS; n++)
        json_array_append_new(levels, level_view(ladder_level(setup, variant, n)));
    return levels;
}

/* Those not hidden, "auto", the one chosen, and the few of the ladder that are as strong. */
static json_t *levels_view(const dama_setup *setup, const choices *next)
{
    json_t *levels = json_array();
    const dama_level *level = NULL;
    for (size_t i = 0; (level = dama_setup_level_at(setup, next->variant, i)); i++)
        if (!level->hidden || strcmp(level->name, AUTOMATIC_LEVEL) == 0 ||
            (level == next->level && !is_on_ladder(level)))
            json_array_append_new(levels, level_view(level));

    int middle = (int)lround(next->level->rating);
    autojson *nearby = ladder_view(setup, next->variant, middle - 1, middle + 1);
    json_array_extend(levels, nearby);
    return levels;
}

static bool list_choices(session *s, const request *r)
{
    choices next = next_choices(s);
    if (*r->argument && !choices_set_variant(&next, s->setup, r->argument, r->err))
        return false;
    json_t *groups = groups_view(s->setup, field_text(r->fields, "search"), s->host.fold);
    json_t *variants = json_array();
    for (size_t i = 0; i < json_array_size(groups); i++)
        json_array_extend(variants, json_object_get(json_array_get(groups, i), "variants"));
    return answer(r, json_pack("{so so si so so so so}", "variants", variants, "groups", groups,
                               "nearest", (int)lround(fmax(next.level->rating, 1)), "levels",
                               levels_view(s->setup, &next), "ladder",
                               ladder_view(s->setup, next.variant, 1, LADDER_LEVELS), "odds",
                               odds_view(next.variant, next.odds), "next", choices_view(&next)));
}

static json_t *passage_view(const dama_variant *variant, const dama_passage *passage)
{
    board b = { variant, .bottom = variant->facts->bottom };
    json_t *view = json_pack("{so* so* so*}", "heading", text_value(passage->heading), "text",
                             text_value(passage->text), "fen", text_value(passage->fen));
    if (movetext_read_diagram(variant, passage, &b.position, &b.arrow))
        field_set(view, "board", board_view(&b));
    if (b.arrow.length)
        field_set(view, "move", json_string(dama_route_write(variant, &b.arrow).text));
    return view;
}

static const dama_variant *variant_asked(const session *s, const request *r)
{
    return *r->argument ? dama_setup_variant(s->setup, r->argument, r->err) : s->choices.variant;
}

static bool preview(session *s, const request *r)
{
    const dama_variant *variant = variant_asked(s, r);
    if (!variant)
        return false;
    board b = { variant, variant->start, variant->facts->bottom };
    return answer(r, json_pack("{so}", "board", board_view(&b)));
}

static bool rules(session *s, const request *r)
{
    const dama_variant *variant = variant_asked(s, r);
    if (!variant)
        return false;
    const dama_passage *passage = dama_variant_help(variant, i18n_language())->passages;
    json_t *view = variant_view(variant), *passages = json_array();
    for (; passage->text || passage->fen; passage++)
        json_array_append_new(passages, passage_view(variant, passage));
    field_set(view, "passages", passages);
    return answer(r, view);
}

static bool bindings(session *s, const request *r)
{
    json_t *found = json_array();
    const dama_binding *b = NULL;
    for (size_t i = 0; (b = dama_setup_binding_at(s->setup, i)); i++)
        if (strcmp(b->frontend, r->argument) == 0)
            json_array_append_new(found, json_pack("{so* ss? so* sb so*}", "key",
                                                   text_value(b->key), "action", b->action, "help",
                                                   text_value(binding_help(b)), "own_help",
                                                   *b->help, "source", text_value(b->source)));
    return answer(r, json_pack("{so}", "bindings", found));
}

static bool colours(session *s, const request *r)
{
    const json_t *names = json_object_get(r->fields, "names");
    json_t *themes[2] = { json_object(), json_object() };
    for (size_t i = 0; i < json_array_size(names); i++) {
        const char *name = json_string_value(json_array_get(names, i));
        for (int dark = 0; name && dark < 2; dark++)
            field_set(themes[dark], name, text_value(dama_setup_colour(s->setup, dark, name)));
    }
    return answer(r, json_pack("{so so}", "light", themes[0], "dark", themes[1]));
}

/* DAMA_NO_CELL if there is no such field, or it names no square. */
static int cell_in(const board *b, const json_t *fields, const char *key)
{
    return dama_square_read(b->variant->topology, &(const char *){ field_text(fields, key) }, NULL);
}

static bool edit_square(board *b, const json_t *fields, dama_error *err)
{
    int cell = cell_in(b, fields, "square"), from = cell_in(b, fields, "from");
    dama_piece piece =
        (dama_piece)(field_is(fields, "side", "black") + 2 * field_flag(fields, "king"));
    return cell == DAMA_NO_CELL || (from == DAMA_NO_CELL ? board_toggle(b, cell, piece, err)
                                                         : board_carry(b, from, cell, err));
}

static bool position(session *s, const request *r)
{
    board b = plain_board(s);
    const dama_set *pieces = b.position.pieces;
    int turn = index_of(field_text(r->fields, "turn"), side_names);
    if (json_object_get(r->fields, "fen") &&
        !dama_fen_read(b.variant, field_text(r->fields, "fen"), &b.position, r->err))
        return false;
    if (field_is(r->fields, "preset", "start"))
        b.position = b.variant->start;
    if (field_is(r->fields, "preset", "empty"))
        b.position = (dama_position){ .turn = b.position.turn };
    if (turn >= 0)
        b.position.turn = (dama_side)turn;
    if (!edit_square(&b, r->fields, r->err))
        return false;

    dama_error fault = { "" };
    if (choices_check_start(b.variant, &b.position, &fault) &&
        !(dama_set_any(pieces[DAMA_WHITE]) && dama_set_any(pieces[DAMA_BLACK])))
        dama_fail(&fault, "%s", _("each side needs a piece"));
    return answer(r, json_pack("{ss ss so so*}", "fen", dama_fen_write(b.variant, &b.position).text,
                               "turn", side_names[b.position.turn], "board", board_view(&b),
                               "fault", text_value(fault.message)));
}

static bool notation(session *s, const request *r)
{
    field_set(r->reply, "answer", notation_view(&s->cursor, &s->reviewing));
    return true;
}

const action *query_actions(void)
{
    static const action actions[] = {
        { "moves", moves, may_move, ASKS },     { "history", history, .kind = ASKS },
        { "notation", notation, .kind = ASKS }, { "pdn", pdn, .kind = ASKS },
        { "diagram", diagram, .kind = ASKS },   { "choices", list_choices, .kind = ASKS },
        { "preview", preview, .kind = ASKS },   { "rules", rules, .kind = ASKS },
        { "bindings", bindings, .kind = ASKS }, { "colours", colours, .kind = ASKS },
        { "position", position, .kind = ASKS }, { NULL },
    };
    return actions;
}
