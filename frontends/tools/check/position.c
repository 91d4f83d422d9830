/* Checking that everything a variant says about one position agrees with the rest. */
#include "checker.h"

#include "support/random.h"

#include <dama/fen.h>
#include <dama/private/turn.h>
#include <dama/private/variant.h>

enum {
    MOVES_IN_DEPTH = 3 /* how many of a position's moves get the slower checks */
};

/* Names the move by its ends, as it may be too broken to be written in the usual way. */
static bool move_fault(checker *c, const dama_move *move, const char *flaw)
{
    const dama_square *square = c->variant->topology->square;
    return fault(c, "the move %s to %s %s", square[move->from].name, square[move->to].name, flaw);
}

static bool check_move(checker *c, size_t index)
{
    const dama_position *position = &c->turn.position;
    const dama_move *move = &c->turn.legal.moves[index];
    const dama_topology *topology = c->variant->topology;
    if (move->from >= DAMA_MAX_CELLS || move->to >= DAMA_MAX_CELLS ||
        !dama_set_has(topology->cells, move->to))
        return fault(c, "a move from cell %d to cell %d leaves the board", move->from, move->to);

    dama_set left =
        dama_set_minus(dama_set_without(dama_occupied(position), move->from), move->captured);
    const char *flaw = NULL;
    if (!dama_set_has(position->pieces[position->turn], move->from))
        flaw = "does not start on a piece of the side to move";
    else if (dama_set_has(left, move->to))
        flaw = "lands on a piece";
    else if (dama_set_any(
                 dama_set_minus(move->captured, position->pieces[dama_opponent(position->turn)])))
        flaw = "captures something other than the opponent's pieces";
    else if (move->crowns && dama_set_has(position->kings, move->from))
        flaw = "crowns a king";
    else if (dama_turn_allows(&(dama_turn){ .legal = { c->turn.legal.moves, index } }, move))
        flaw = "is listed twice";
    return !flaw || move_fault(c, move, flaw);
}

static bool check_counts(checker *c)
{
    const dama_variant *variant = c->variant;
    const dama_position *position = &c->turn.position;
    const dama_move_list *legal = &c->turn.legal;

    dama_move room[DAMA_MAX_CELLS] = { [1] = { .from = DAMA_NO_CELL } };
    size_t needed = variant->legal_moves(variant, position, room, 1);
    if (room[1].from != DAMA_NO_CELL)
        return fault(c, "legal_moves writes more moves than it has room for");
    if (needed != legal->count || (needed && !dama_move_equal(room, legal->moves)))
        return fault(c, "legal_moves gives another answer when it has room for only one move");
    if (variant->count_moves && variant->count_moves(variant, position) != legal->count)
        return fault(c, "count_moves gives %zu, but there are %zu moves",
                     variant->count_moves(variant, position), legal->count);
    return true;
}

static bool check_must_capture(checker *c)
{
    const dama_move_list *legal = &c->turn.legal;
    const dama_position *position = &c->turn.position;
    bool must = legal->count > 0;
    for (size_t i = 0; i < legal->count; i++)
        must &= dama_set_any(legal->moves[i].captured);
    return !c->variant->must_capture ||
           c->variant->must_capture(c->variant, position, position->turn) == must ||
           fault(c, "must_capture disagrees with legal_moves");
}

static bool check_stops(checker *c, const dama_move *move, const dama_route *route,
                        const dama_leg *legs, size_t count)
{
    dama_set expected = DAMA_EMPTY_SET, stops = DAMA_EMPTY_SET;
    for (size_t i = 0; i < count; i++)
        expected = dama_set_with(expected, legs[i].to);
    if (!dama_route_stops(&c->turn, move, 1, route, &stops))
        return fault(c, "out of memory");
    return dama_set_equal(stops, expected) ||
           move_fault(c, move, "has a route on which next_stops disagrees with next_legs");
}

/* Follows one of the move's routes, chosen at random. */
static bool check_route(checker *c, const dama_move *move, dama_route *route)
{
    dama_leg legs[DAMA_MAX_CELLS];
    dama_set victims = DAMA_EMPTY_SET;
    for (;;) {
        size_t count = c->variant->next_legs(c->variant, &c->turn.position, move, route, legs);
        if (count > DAMA_MAX_CELLS || (count == 0) != (route->length == dama_move_legs(move)))
            return move_fault(c, move, "has a route without one leg for each victim");
        if (count == 0)
            break;
        if (!check_stops(c, move, route, legs, count))
            return false;
        dama_leg leg = legs[random_below(&c->random, count)];
        if (leg.to >= DAMA_MAX_CELLS || !dama_set_has(c->variant->topology->cells, leg.to))
            return move_fault(c, move, "has a route that leaves the board");
        route->legs[route->length++] = leg;
        if (leg.victim != DAMA_NO_CELL)
            victims = dama_set_with(victims, leg.victim);
    }
    return (dama_route_end(route) == move->to && dama_set_equal(victims, move->captured)) ||
           move_fault(c, move, "has a route with another end or other victims");
}

static bool check_text(checker *c, const dama_move *move, dama_text text)
{
    dama_move read;
    dama_error err = { "it reads as another" };
    return (dama_move_read(&c->turn, text.text, &read, &err) && dama_move_equal(&read, move)) ||
           fault(c, "the move written %s does not read back: %s", text.text, err.message);
}

static bool check_move_in_depth(checker *c, const dama_move *move)
{
    dama_route route = { .from = move->from };
    dama_position after = dama_play(c->variant, &c->turn.position, move);
    dama_position again = dama_play(c->variant, &c->turn.position, move);
    if (dama_position_hash(&after) != dama_position_hash(&again))
        return move_fault(c, move, "gives two different hashes when it is played twice");
    return check_route(c, move, &route) &&
           check_text(c, move, dama_route_write(c->variant, &route)) &&
           check_text(c, move, dama_move_write(&c->turn, move));
}

static bool check_fen(checker *c)
{
    dama_position read;
    dama_error err;
    if (!dama_fen_read(c->variant, c->fen.text, &read, &err))
        return fault(c, "its own FEN is refused: %s", err.message);
    return dama_position_hash(&read) == dama_position_hash(&c->turn.position) ||
           fault(c, "the FEN reads back with another hash: its word is %#llx, and was %#llx",
                 (unsigned long long)read.word, (unsigned long long)c->turn.position.word);
}

static bool check_outcome(checker *c)
{
    for (dama_rule_set rule_set = DAMA_STANDARD; rule_set <= DAMA_TOURNAMENT; rule_set++) {
        dama_outcome outcome = c->variant->outcome(c->variant, rule_set, &c->turn.position,
                                                   (dama_draw_state){ 0 }, c->turn.legal.count > 0);
        if (outcome.result > DAMA_DRAW || outcome.reason >= DAMA_RESIGNATION ||
            (outcome.result != DAMA_ONGOING && outcome.reason == DAMA_NO_REASON))
            return fault(c, "its outcome has no valid result and reason");
        if (outcome.result == DAMA_ONGOING && !c->turn.legal.count)
            return fault(c, "the game goes on although there is no move");
    }
    return true;
}

static bool check_turn(checker *c, const dama_position *position)
{
    const dama_move_list *legal = &c->turn.legal;
    if (!dama_turn_set(&c->turn, c->variant, position))
        return fault(c, "legal_moves asks for more room than there is memory");
    for (size_t i = 0; i < legal->count; i++)
        if (!check_move(c, i))
            return false;
    for (size_t i = 0; i < legal->count && i < MOVES_IN_DEPTH; i++) {
        size_t chosen = legal->count > MOVES_IN_DEPTH ? random_below(&c->random, legal->count) : i;
        if (!check_move_in_depth(c, &legal->moves[chosen]))
            return false;
    }
    return check_counts(c) && check_must_capture(c) && check_fen(c) && check_outcome(c);
}

/* A hook that has failed explains whatever else was found. */
bool check_position(checker *c, const dama_position *position)
{
    dama_error err;
    note_position(c, position);
    c->positions++;
    bool passed = check_turn(c, position);
    return dama_variant_is_sound(c->variant, &err) ? passed : fault(c, "%s", err.message);
}
