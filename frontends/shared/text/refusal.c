#include "refusal.h"

#include "i18n.h"
#include "words.h"

#include "support/memory.h"
#include "support/strbuf.h"

#include <dama/private/turn.h>

/* The square right behind the first piece in that direction, or DAMA_NO_CELL. */
static int landing(const dama_turn *turn, int cell, int direction)
{
    const dama_square *square = turn->variant->topology->square;
    do
        cell = square[cell].neighbour[direction];
    while (cell != DAMA_NO_CELL && !dama_set_has(dama_occupied(&turn->position), cell));
    return cell == DAMA_NO_CELL ? cell : square[cell].neighbour[direction];
}

static bool is_outranked(dama_refusal refusal)
{
    return refusal.code == DAMA_REFUSED_TAKES_FEWER || refusal.code == DAMA_REFUSED_OUTRANKED;
}

/* A piece that is only picked up is refused for what its player can see it do: a capture that is
 * not the greatest, or a move that the variant forbids. */
static dama_refusal explain(const dama_turn *turn, const dama_path *path)
{
    dama_refusal refusal = dama_turn_explain(turn, path);
    int from = path->cells[0];
    if (path->count > 1 || refusal.code <= DAMA_REFUSED_NOT_YOURS)
        return refusal;
    for (int i = 0; i < 2 * DAMA_DIRECTIONS && !is_outranked(refusal); i++) {
        int to = i % 2 ? landing(turn, from, i / 2)
                       : turn->variant->topology->square[from].neighbour[i / 2];
        if (to == DAMA_NO_CELL)
            continue;
        dama_refusal tried =
            dama_turn_explain(turn, &(dama_path){ 2, { path->cells[0], (uint8_t)to } });
        if (is_outranked(tried) || tried.code == DAMA_REFUSED_RESTRICTED)
            refusal = tried;
    }
    return refusal;
}

/* The opposing pieces that the first leg to `cell` passes over. */
static dama_set jumped(const dama_turn *turn, const dama_path *path, int cell)
{
    const dama_topology *topology = turn->variant->topology;
    int leg = 1;
    while (leg < path->count && path->cells[leg] != cell)
        leg++;
    int from = path->cells[leg - 1];
    int direction = leg < path->count ? dama_direction_to(topology, from, cell) : -1;
    if (direction < 0)
        return DAMA_EMPTY_SET;
    return dama_set_and(
        dama_set_and(topology->ray[from][direction], topology->ray[cell][dama_opposite(direction)]),
        turn->position.pieces[dama_opponent(turn->position.turn)]);
}

static const char *wrong_direction(bool king, bool capture, int direction)
{
    unsigned way = direction < 0 ? 0 : 1U << direction;
    if (!way)
        return _("pieces only move in straight lines");
    if (!king && way & (DAMA_BACKWARD | DAMA_BACKWARD_DIAGONAL))
        return capture ? _("a man cannot capture backwards") : _("a man cannot move backwards");
    if (way & DAMA_DIAGONAL)
        return capture ? _("that piece cannot capture diagonally")
                       : _("that piece cannot move diagonally");
    return capture ? _("that piece cannot capture along a row or column")
                   : _("that piece cannot move along a row or column");
}

static char *too_far(const dama_turn *turn, const dama_path *path, int cell, bool king)
{
    const char *square = turn->variant->topology->square[cell].name;
    if (!dama_set_any(jumped(turn, path, cell)))
        return strf(king ? _("%s is too far: in this game a king moves one square at a time")
                         : _("%s is too far: a man moves one square at a time"),
                    square);
    return strf(king && turn->variant->facts->king_range == DAMA_HALTING
                    ? _("%s is too far: a king lands right behind the piece that it takes")
                    : _("%s is too far: that piece jumps a neighbour, and lands right behind it"),
                square);
}

/* The rule that was broken, without the moves that would keep it. */
static char *broken_rule(const dama_turn *turn, const dama_path *path, dama_refusal refusal)
{
    const dama_help *help = dama_variant_help(turn->variant, i18n_language());
    const dama_position *position = &turn->position;
    const char *square = turn->variant->topology->square[refusal.cell].name;
    bool king = dama_set_has(position->kings, path->cells[0]);

    switch (refusal.code) {
    case DAMA_REFUSED_NO_PIECE:
        return strf(_("there is no piece on %s"), square);
    case DAMA_REFUSED_NOT_YOURS:
        return strf(_("the piece on %s is your opponent's"), square);
    case DAMA_REFUSED_STUCK:
        return strf(_("the piece on %s cannot move, as its way is blocked"), square);
    case DAMA_REFUSED_MUST_CAPTURE:
        return strf("%s", path->count > 2 && dama_set_any(jumped(turn, path, path->cells[1]))
                              ? _("every step of a capture must jump a piece")
                              : _("you must capture"));
    case DAMA_REFUSED_MUST_CONTINUE:
        return strf(_("the capture cannot stop on %s while it can go on"), square);
    case DAMA_REFUSED_TAKES_FEWER:
        return strf(PLURAL("%d piece can be taken, and you must take the most",
                           "%d pieces can be taken, and you must take the most", refusal.count),
                    refusal.count);
    case DAMA_REFUSED_OUTRANKED:
        return strf("%s", help->outranked ? _(help->outranked) : _("another capture comes first"));
    case DAMA_REFUSED_WRONG_ROUTE:
        return strf(_("no route to %s has those stops"), square);
    case DAMA_REFUSED_OCCUPIED:
        return strf(_("%s is occupied, and a piece needs an empty square"), square);
    case DAMA_REFUSED_BLOCKED:
        return strf(dama_set_has(position->pieces[position->turn], refusal.cell)
                        ? _("your own piece on %s is in the way")
                        : _("the piece on %s is in the way: pieces are jumped one at a time"),
                    square);
    case DAMA_REFUSED_ALREADY_TAKEN:
        return strf(_("the piece jumped on %s blocks the way until the move ends"), square);
    case DAMA_REFUSED_MOVE_DIRECTION:
    case DAMA_REFUSED_CAPTURE_DIRECTION:
        return strf("%s", wrong_direction(king, refusal.code == DAMA_REFUSED_CAPTURE_DIRECTION,
                                          refusal.count));
    case DAMA_REFUSED_TOO_FAR:
        return too_far(turn, path, refusal.cell, king);
    case DAMA_REFUSED_TURNS_BACK:
        return strf("%s", _("a piece cannot turn straight back during a capture"));
    case DAMA_REFUSED_NOT_YET_KING:
        return strf(_("the man on %s is not crowned until its move ends"), square);
    case DAMA_REFUSED_ONE_LEG:
        return strf(_("a move that captures nothing cannot go on from %s"), square);
    case DAMA_REFUSED_RESTRICTED:
        return strf("%s", help->restricted ? _(help->restricted)
                                           : _("a rule of this variant forbids it"));
    default:
        return strf("%s", _("that is not a legal move"));
    }
}

static bool names_a_duty(dama_refusal refusal)
{
    return refusal.code >= DAMA_REFUSED_MUST_CAPTURE && refusal.code <= DAMA_REFUSED_OUTRANKED;
}

/* Whether the player, who took up the right colour, has nothing but captures. */
static bool owes_a_capture(const dama_turn *turn, dama_refusal refusal)
{
    bool owes = turn->legal.count > 0 && refusal.code > DAMA_REFUSED_NOT_YOURS;
    for (size_t i = 0; owes && i < turn->legal.count; i++)
        owes = dama_set_any(turn->legal.moves[i].captured);
    return owes;
}

char *words_for_refusal(const dama_turn *turn, const dama_path *path)
{
    dama_refusal refusal = explain(turn, path);
    if (!owes_a_capture(turn, refusal))
        return broken_rule(turn, path, refusal);

    autofree char *rule = broken_rule(turn, path, refusal);
    autofree char *moves = words_for_moves(turn, &turn->legal);
    return strf(names_a_duty(refusal) ? "%s: %s" : _("%s; you must capture: %s"), rule, moves);
}

/* The pieces on the squares that the one on `cell` would step to. */
static dama_set blockers(const dama_turn *turn, int cell)
{
    const dama_facts *facts = turn->variant->facts;
    unsigned ways = (dama_set_has(turn->position.kings, cell) ? facts->king : facts->man).moves;
    dama_set cells = DAMA_EMPTY_SET;
    for (int way = 0; way < DAMA_DIRECTIONS; way++) {
        int direction = turn->position.turn == DAMA_BLACK ? dama_opposite(way) : way;
        int next = turn->variant->topology->square[cell].neighbour[direction];
        if (ways >> way & 1 && next != DAMA_NO_CELL)
            cells = dama_set_with(cells, next);
    }
    return dama_set_and(cells, dama_occupied(&turn->position));
}

static dama_set causes_of(const dama_turn *turn, dama_refusal refusal)
{
    switch (refusal.code) {
    case DAMA_REFUSED_STUCK:
        return blockers(turn, refusal.cell);
    case DAMA_REFUSED_NO_PIECE:
    case DAMA_REFUSED_WRONG_ROUTE:
    case DAMA_REFUSED_TOO_FAR:
    case DAMA_REFUSED_ONE_LEG:
        return DAMA_EMPTY_SET;
    default:
        return names_a_duty(refusal) ? DAMA_EMPTY_SET : dama_set_of(refusal.cell);
    }
}

refusal_marks marks_for_refusal(const dama_turn *turn, const dama_path *path)
{
    dama_refusal refusal = explain(turn, path);
    refusal_marks marks = { causes_of(turn, refusal) };
    const dama_move *owed = turn->legal.moves;
    for (const dama_move *move = owed; move < turn->legal.moves + turn->legal.count; move++) {
        if (move->from != path->cells[0])
            continue;
        marks.ends = dama_set_with(marks.ends, move->to);
        owed = owed->from == move->from ? owed : move;
    }
    if (owes_a_capture(turn, refusal) && dama_route_complete(turn, owed, &marks.duty) &&
        !dama_set_any(marks.causes))
        marks.causes = owed->captured;
    return marks;
}
