/* Moves as text: matching against the legal moves, refusing and writing. */
#include <dama/private/notation.h>
#include <dama/private/turn.h>

#include <string.h>

enum {
    LISTED_MOVES = 256,
    MOST_STEPS = 20000 /* a move can have too many routes to follow them all */
};

typedef struct tracer {
    const dama_turn *turn;
    const dama_move *move;
    const dama_path *path;
    int end;      /* of the squares to meet */
    bool victims; /* rather than landings */
    int steps;
    dama_route route;
} tracer;

/* Whether the route can go on to meet the path's squares from `next`, in order. */
static bool trace(tracer *t, int next)
{
    int legs_left = dama_move_legs(t->move) - t->route.length;
    if (next == t->end)
        return true;
    if (t->end - next > legs_left - !t->victims || ++t->steps > MOST_STEPS)
        return false;

    const dama_variant *variant = t->turn->variant;
    dama_leg legs[DAMA_MAX_CELLS];
    size_t count = variant->next_legs(variant, &t->turn->position, t->move, &t->route, legs);
    bool found = false;
    for (size_t i = 0; count != DAMA_NO_MEMORY && i < count && !found; i++) {
        bool meets = (t->victims ? legs[i].victim : legs[i].to) == t->path->cells[next];
        t->route.legs[t->route.length++] = legs[i];
        found = trace(t, next + meets);
        t->route.length--;
    }
    return found;
}

static bool follows(const dama_turn *turn, const dama_move *move, const dama_path *path, int end,
                    bool victims)
{
    return trace(&(tracer){ turn, move, path, end, victims, .route.from = move->from }, 1);
}

dama_fit dama_move_fit(const dama_turn *turn, const dama_move *move, const dama_placed_move *placed)
{
    const dama_path *path = &placed->path;
    int last = path->count - 1;
    bool ends = move->to == path->cells[last];
    if (placed->file < 0 ? move->from != path->cells[0]
                         : turn->variant->topology->square[move->from].x != placed->file)
        return DAMA_FIT_NONE;
    if (!last || (ends && (last == 1 || follows(turn, move, path, last, false))))
        return dama_move_legs(move) == last ? DAMA_FIT_WHOLE : DAMA_FIT_ENDS;

    if (!dama_set_has(move->captured, path->cells[1]) ||
        turn->variant->facts->board.squares != DAMA_ALL_SQUARES)
        return DAMA_FIT_NONE;
    /* The landing may follow the victims. */
    int legs = dama_move_legs(move);
    bool fits = legs == last || (ends && legs == last - 1);
    return fits && follows(turn, move, path, legs + 1, true) ? DAMA_FIT_VICTIMS : DAMA_FIT_NONE;
}

bool dama_turn_fits(const dama_turn *turn, const dama_placed_move *placed, dama_fit worst,
                    dama_move_list *matches)
{
    /* A long file has millions of moves, so most are ruled out here by their ends. */
    int from = placed->path.cells[0], to = placed->path.cells[placed->path.count - 1];
    const dama_move *end = turn->legal.moves + turn->legal.count;
    for (const dama_move *move = turn->legal.moves; move < end; move++) {
        if (move->from != from && from != DAMA_NO_CELL)
            continue;
        bool possible = move->to == to || to == from || dama_set_any(move->captured);
        if (possible && dama_move_fit(turn, move, placed) <= worst &&
            !dama_move_list_add(matches, move))
            return false;
    }
    return true;
}

bool dama_turn_read(const dama_turn *turn, const char *text, dama_path *path,
                    dama_move_list *matches, dama_error *err)
{
    dama_placed_move placed;
    if (!dama_typed_place(turn->variant->topology, turn->variant->start.turn, text, &placed, err))
        return false;
    matches->count = 0;
    for (dama_fit fit = DAMA_FIT_WHOLE; fit < DAMA_FIT_NONE && !matches->count; fit++)
        if (!dama_turn_fits(turn, &placed, fit, matches))
            return dama_fail(err, "out of memory");
    *path = placed.path;
    /* So few figures that are no legal move were more likely meant for a square. */
    size_t figures = strspn(text, "0123456789");
    if (!matches->count && path->count > 1 && figures < 4 && !text[figures])
        return dama_fail(err, "there is no square %s on this board", text);
    if (placed.file >= 0 && !matches->count)
        return dama_fail(err, "no piece on that file can go there");
    if (placed.file >= 0)
        path->cells[0] = matches->moves[0].from;
    return true;
}

bool dama_move_read(const dama_turn *turn, const char *text, dama_move *move, dama_error *err)
{
    dama_path path = { 0 };
    dama_move_list fits = { 0 };
    bool read = dama_turn_read(turn, text, &path, &fits, err) &&
                (path.count > 1 || dama_fail(err, "it names only one square"));
    size_t count = fits.count;
    if (read && count == 1)
        *move = fits.moves[0];
    dama_move_list_free(&fits);
    if (!read)
        return dama_fail(err, "'%s' is not a move: %s", text, err ? err->message : "");
    if (count > 1)
        return dama_fail(err, "%s fits several moves: give its route", text);
    return count == 1 || dama_fail(err, "%s is not a legal move", text);
}

/* Whether a route of `move` starts with the squares of `path`. */
static bool starts_with(const dama_turn *turn, const dama_move *move, const dama_path *path)
{
    dama_route route = { .from = path->cells[0] };
    bool goes_on = move->from == route.from;
    for (int i = 1; goes_on && i < path->count; i++)
        goes_on = dama_route_extend(turn, move, &route, path->cells[i]);
    return goes_on;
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
        if (path->count > 1 && starts_with(turn, move, path))
            return (dama_refusal){ DAMA_REFUSED_MUST_CONTINUE, to, 0 };
        must_capture &= dama_set_any(move->captured);
        right_ends |= move->from == from && (path->count == 1 || move->to == to);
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

/* The longest route leaves room in a dama_text. */
dama_text dama_route_write(const dama_variant *variant, const dama_route *route)
{
    const dama_square *square = variant->topology->square;
    dama_text text;
    char *end = stpcpy(text.text, square[route->from].name);
    for (const dama_leg *leg = route->legs; leg < route->legs + route->length; leg++) {
        *end++ = (char)(leg->victim == DAMA_NO_CELL ? '-' : variant->capture_mark);
        end = stpcpy(end, square[leg->to].name);
    }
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

/* Where the legal moves are too many to list here, a capture is given its whole route, which no
 * other can be taken for. */
dama_text dama_move_write_at(const dama_variant *variant, const dama_position *position,
                             const dama_move *move)
{
    dama_move moves[LISTED_MOVES];
    size_t count = variant->legal_moves(variant, position, moves, LISTED_MOVES);
    dama_turn turn = { variant, *position, { moves, count <= LISTED_MOVES ? count : 0 } };
    dama_route route = { 0 };
    if (count > LISTED_MOVES && dama_route_complete(&turn, move, &route))
        return dama_route_write(variant, &route);
    return dama_move_write(&turn, move);
}
