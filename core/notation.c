/* Moves as text: reading, matching against the legal moves, refusing and writing. */
#include <dama/private/turn.h>

#include "support/ascii.h"
#include "support/text.h"

#include <string.h>

static const char *skip_marks(const char *text, const char *marks)
{
    for (const char *next = text; *text && strchr(marks, ascii_next(&next));)
        text = next;
    return text;
}

bool dama_path_read(const dama_topology *topology, const char *text, dama_path *path,
                    dama_error *err)
{
    path->count = 0;
    do {
        if (path->count == sizeof path->cells)
            return dama_fail(err, "no move has that many stops");
        text = skip_marks(text, path->count ? " -xX:" : " ");
        int cell = dama_square_read(topology, &text, err);
        if (cell == DAMA_NO_CELL)
            return false;
        path->cells[path->count++] = (uint8_t)cell;
    } while (*skip_marks(text, " !?."));
    return true;
}

/* Whether a route of `move` starts with the first `count` squares of `path`. */
static bool starts_with(const dama_turn *turn, const dama_move *move, const dama_path *path,
                        int count)
{
    dama_route route = { .from = path->cells[0] };
    bool follows = move->from == route.from;
    for (int i = 1; follows && i < count; i++)
        follows = dama_route_extend(turn, move, &route, path->cells[i]);
    return follows;
}

static bool has_ends(const dama_move *move, const dama_path *path)
{
    return move->from == path->cells[0] &&
           (path->count == 1 || move->to == path->cells[path->count - 1]);
}

bool dama_turn_match(const dama_turn *turn, const dama_path *path, dama_move_list *matches)
{
    matches->count = 0;
    for (size_t i = 0; i < turn->legal.count; i++) {
        const dama_move *move = &turn->legal.moves[i];
        int legs = dama_move_legs(move);
        bool whole = legs == path->count - 1;
        if (!has_ends(move, path) || legs < path->count - 1 ||
            !starts_with(turn, move, path, whole ? path->count : path->count - 1))
            continue;
        if (whole)
            matches->count = 0;
        if (!dama_move_list_add(matches, move))
            return false;
        if (whole)
            break;
    }
    return true;
}

bool dama_turn_read(const dama_turn *turn, const char *text, dama_path *path,
                    dama_move_list *matches, dama_error *err)
{
    return dama_path_read(turn->variant->topology, text, path, err) &&
           (dama_turn_match(turn, path, matches) || dama_fail(err, "out of memory"));
}

bool dama_move_read(const dama_turn *turn, const char *text, dama_move *move, dama_error *err)
{
    dama_path path;
    if (!dama_path_read(turn->variant->topology, text, &path, err))
        return dama_fail(err, "'%.40s' is not a move: %s", text, err ? err->message : "");
    if (path.count < 2)
        return dama_fail(err, "'%.40s' is not a move: it names only one square", text);

    dama_move_list fits = { 0 };
    bool matched = dama_turn_match(turn, &path, &fits);
    size_t count = fits.count;
    if (matched && count == 1)
        *move = fits.moves[0];
    dama_move_list_free(&fits);
    if (!matched)
        return dama_fail(err, "out of memory");
    return count == 1 ||
           dama_fail(err, "%.40s %s", text,
                     count ? "fits several moves: give its route" : "is not a legal move");
}

dama_refusal dama_turn_explain(const dama_turn *turn, const dama_path *path)
{
    const dama_position *position = &turn->position;
    int from = path->cells[0], to = path->cells[path->count - 1];
    if (!dama_set_has(dama_occupied(position), from))
        return (dama_refusal){ DAMA_REFUSED_NO_PIECE, from, 0 };
    if (!dama_set_has(position->pieces[position->turn], from))
        return (dama_refusal){ DAMA_REFUSED_NOT_YOURS, from, 0 };

    bool must_capture = turn->legal.count > 0, right_ends = false;
    for (size_t i = 0; i < turn->legal.count; i++) {
        const dama_move *move = &turn->legal.moves[i];
        if (path->count > 1 && starts_with(turn, move, path, path->count))
            return (dama_refusal){ DAMA_REFUSED_MUST_CONTINUE, to, 0 };
        must_capture &= dama_set_any(move->captured);
        right_ends |= has_ends(move, path);
    }

    dama_refusal refusal = { path->count == 1 ? DAMA_REFUSED_STUCK : DAMA_REFUSED_ILLEGAL, from,
                             0 };
    if (path->count > 1 && turn->variant->explain)
        refusal = turn->variant->explain(turn->variant, position, path);
    else if (must_capture)
        refusal.code = DAMA_REFUSED_MUST_CAPTURE;
    /* A rule that the route breaks says more than that it is the wrong one. */
    if (right_ends && refusal.code < DAMA_REFUSED_OCCUPIED)
        return (dama_refusal){ DAMA_REFUSED_WRONG_ROUTE, to, 0 };
    return refusal;
}

dama_text dama_route_write(const dama_variant *variant, const dama_route *route)
{
    const dama_square *square = variant->topology->square;
    dama_text text = { "" };
    text_add(&text, "%s", square[route->from].name);
    for (const dama_leg *leg = route->legs; leg < route->legs + route->length; leg++)
        text_add(&text, "%c%s", leg->victim == DAMA_NO_CELL ? '-' : variant->capture_mark,
                 square[leg->to].name);
    return text;
}

dama_text dama_move_write(const dama_turn *turn, const dama_move *move)
{
    size_t same_ends = 0;
    for (size_t i = 0; i < turn->legal.count; i++)
        same_ends += turn->legal.moves[i].from == move->from && turn->legal.moves[i].to == move->to;

    dama_route route = { .from = move->from };
    if (same_ends < 2 || !dama_route_complete(turn, move, &route)) {
        int victim = dama_set_any(move->captured) ? dama_set_first(move->captured) : DAMA_NO_CELL;
        route.legs[0] = (dama_leg){ move->to, (uint8_t)victim };
        route.length = 1;
    }
    return dama_route_write(turn->variant, &route);
}
