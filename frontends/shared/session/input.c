#include "input.h"

#include "shared/text/i18n.h"
#include "shared/text/json.h"
#include "shared/text/words.h"

#include "support/ascii.h"
#include "support/memory.h"
#include "support/strbuf.h"

#include <dama/private/turn.h>

enum {
    MOST_LISTED = 9
};

void input_clear(input *in)
{
    entry_clear(&in->entry);
    in->listed.count = 0;
    in->asking = false;
    in->refused.count = 0;
}

void input_free(input *in)
{
    entry_free(&in->entry);
    dama_move_list_free(&in->listed);
}

static entry_status refuse(input *in, const dama_turn *turn, dama_path path, dama_error *err)
{
    in->refused = path;
    in->why = marks_for_refusal(turn, &path);
    autofree char *why = words_for_refusal(turn, &path);
    dama_fail(err, "%s", why);
    return ENTRY_REFUSED;
}

static entry_status pick_up(input *in, const dama_turn *turn, int cell, dama_error *err)
{
    for (size_t i = 0; i < turn->legal.count; i++) {
        if (turn->legal.moves[i].from == cell) {
            input_clear(in);
            entry_begin(&in->entry, turn, &turn->legal, cell);
            return ENTRY_OPEN;
        }
    }
    return refuse(in, turn, (dama_path){ 1, { (uint8_t)cell } }, err);
}

/* The piece in hand, its stops so far, and then `cell`. */
static dama_path path_on_to(const dama_route *route, int cell)
{
    dama_path path = { 1, { route->from } };
    for (int i = 0; i < route->length; i++)
        path.cells[path.count++] = route->legs[i].to;
    path.cells[path.count++] = (uint8_t)cell;
    return path;
}

entry_status input_tap(input *in, const dama_turn *turn, int cell, dama_error *err)
{
    entry *e = &in->entry;
    const dama_path *taps = &e->taps;
    const dama_set own = turn->position.pieces[turn->position.turn];
    /* A piece that could not be picked up is still the one that the player means to move. */
    if (!taps->count && in->refused.count && dama_set_has(own, in->refused.cells[0]) &&
        !dama_set_has(dama_occupied(&turn->position), cell) && !dama_set_any(in->why.ends))
        return refuse(in, turn, (dama_path){ 2, { in->refused.cells[0], (uint8_t)cell } }, err);

    in->refused.count = 0;
    entry_status status = entry_tap(e, turn, cell);
    if (status != ENTRY_REFUSED)
        return status;

    if (taps->count > 0 && (cell == taps->cells[0] || cell == taps->cells[taps->count - 1])) {
        entry_back(e, turn);
        in->asking = false;
        return ENTRY_OPEN;
    }
    if (taps->count == 0 || dama_set_has(own, cell))
        return pick_up(in, turn, cell, err);
    if (e->end == DAMA_NO_CELL)
        return refuse(in, turn, path_on_to(&e->route, cell), err);
    dama_fail(err, _("the route does not go on to %s"), turn->variant->topology->square[cell].name);
    return ENTRY_REFUSED;
}

static dama_set next_squares(const entry *e)
{
    return dama_set_or(entry_stops(e), entry_ends(e));
}

/* Goes through the stops that leave no choice. */
static entry_status ask_on(entry *e, const dama_turn *turn, entry_status status)
{
    while (status == ENTRY_OPEN && dama_set_count(next_squares(e)) == 1)
        status = entry_tap(e, turn, dama_set_first(next_squares(e)));
    return status;
}

static entry_status ask_by_squares(input *in, const dama_turn *turn, const dama_path *path)
{
    entry *e = &in->entry;
    entry_status status = ENTRY_OPEN;
    entry_begin(e, turn, &in->listed, in->listed.moves[0].from);
    e->end = in->listed.moves[0].to;
    in->listed.count = 0;
    in->asking = true;
    for (int i = 1; i < path->count - 1 && status == ENTRY_OPEN; i++)
        status = entry_tap(e, turn, path->cells[i]);
    return ask_on(e, turn, status == ENTRY_REFUSED ? ENTRY_OPEN : status);
}

static entry_status choose(input *in, const dama_turn *turn, size_t index, const dama_path *path)
{
    entry *e = &in->entry;
    e->move = in->listed.moves[index];
    e->route = (dama_route){ .from = e->move.from };
    for (int i = 1; path && i < path->count - 1; i++)
        dama_route_extend(turn, &e->move, &e->route, path->cells[i]);
    return ENTRY_COMPLETE;
}

static bool share_their_ends(const dama_move_list *list)
{
    for (size_t i = 1; i < list->count; i++)
        if (list->moves[i].from != list->moves[0].from || list->moves[i].to != list->moves[0].to)
            return false;
    return true;
}

static entry_status take_move(input *in, const dama_turn *turn, const char *text,
                              dama_move_list *piece, dama_error *err)
{
    dama_path path;
    input_clear(in);
    if (!dama_turn_read(turn, text, &path, &in->listed, err))
        return ENTRY_REFUSED;
    if (in->listed.count == 0)
        return refuse(in, turn, path, err);
    if (path.count == 1) {
        *piece = in->listed;
        in->listed = (dama_move_list){ 0 };
        return ENTRY_OPEN;
    }
    if (in->listed.count == 1)
        return choose(in, turn, 0, &path);
    bool too_many = in->listed.count > MOST_LISTED && share_their_ends(&in->listed);
    return too_many ? ask_by_squares(in, turn, &path) : ENTRY_OPEN;
}

entry_status input_type(input *in, const dama_turn *turn, const char *text, dama_move_list *piece,
                        dama_error *err)
{
    char *end = NULL;
    size_t number = strtoul(text, &end, 10);
    if (in->listed.count && ascii_is_digit(*text) && end - text <= 2 && !end[*end == ')']) {
        if (number >= 1 && number <= in->listed.count)
            return choose(in, turn, number - 1, NULL);
        dama_fail(err, _("type a number from 1 to %zu, or a move"), in->listed.count);
        return ENTRY_REFUSED;
    }

    const char *rest = text;
    int cell = in->asking ? dama_square_read(turn->variant->topology, &rest, NULL) : DAMA_NO_CELL;
    if (cell == DAMA_NO_CELL || *rest)
        return take_move(in, turn, text, piece, err);
    entry_status status = entry_tap(&in->entry, turn, cell);
    if (status == ENTRY_REFUSED)
        dama_fail(err, "%s", _("none of those moves stops there next"));
    return ask_on(&in->entry, turn, status);
}

json_t *input_question(const input *in, const dama_turn *turn)
{
    const dama_topology *topology = turn->variant->topology;
    if (in->asking) {
        autofree char *squares = words_for_squares(topology, next_squares(&in->entry));
        char *text =
            strf(_("That fits %zu different moves. Which square comes after %s: %s?"),
                 in->entry.count, dama_route_write(turn->variant, &in->entry.route).text, squares);
        return json_pack("{so}", "text", text_taken(text));
    }
    if (!in->listed.count)
        return NULL;

    json_t *options = json_array();
    for (size_t i = 0; i < in->listed.count; i++) {
        const dama_move *move = &in->listed.moves[i];
        autofree char *victims = words_for_squares(topology, move->captured);
        json_array_append_new(options, text_taken(strf(*victims ? _("%s, taking %s") : "%s%s",
                                                       dama_move_write(turn, move).text, victims)));
    }
    char *text = strf(_("That fits %zu different moves. Which one? Type its number or its route."),
                      in->listed.count);
    return json_pack("{so so}", "text", text_taken(text), "options", options);
}

char *input_prompt(const input *in, const dama_turn *turn)
{
    const entry *e = &in->entry;
    if (e->taps.count <= 1)
        return NULL;
    int last = e->taps.cells[e->taps.count - 1];
    if (dama_set_has(entry_ends(e), last))
        return strf(_("Choose %s again to end there, or the next square of the route"),
                    turn->variant->topology->square[last].name);
    return strf("%s", _("Several captures fit: choose the next square of the route"));
}
