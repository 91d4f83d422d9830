#include "words.h"

#include "i18n.h"

#include "support/memory.h"
#include "support/strbuf.h"

#include <dama/private/turn.h>

#include <string.h>

enum {
    MOVES_LISTED = 6
};

const char *words_for_side(dama_side side)
{
    return side == DAMA_WHITE ? _("White") : _("Black");
}

const char *words_for_turn(dama_side side)
{
    return side == DAMA_WHITE ? _("White to move") : _("Black to move");
}

const char *words_for_piece(dama_side side, bool king)
{
    if (side == DAMA_WHITE)
        return king ? _("white king") : _("white man");
    return king ? _("black king") : _("black man");
}

static char *why_won(const dama_game *game, dama_outcome outcome)
{
    dama_side winner = outcome.result == DAMA_WHITE_WINS ? DAMA_WHITE : DAMA_BLACK;
    const char *loser = words_for_side(dama_opponent(winner));
    const char *stranded =
        dama_game_variant(game)->facts->goal == DAMA_GOAL_LOSE_ALL ? words_for_side(winner) : loser;

    switch (outcome.reason) {
    case DAMA_NO_PIECES:
        return strf(_("%s has no pieces left"), stranded);
    case DAMA_NO_MOVES:
        return strf(_("%s has no legal move"), stranded);
    case DAMA_KING_CROWNED:
        return strf(_("%s crowned the first king"), words_for_side(winner));
    case DAMA_RESIGNATION:
        return strf(_("%s resigned"), loser);
    case DAMA_OUT_OF_TIME:
        return strf(_("%s ran out of time"), loser);
    case DAMA_FORFEIT:
        return strf(_("%s forfeited the game"), loser);
    default:
        return strf("%s", _("by the rules of this variant"));
    }
}

static char *why_drawn(dama_outcome outcome)
{
    int moves = (outcome.limit + 1) / 2;
    switch (outcome.reason) {
    case DAMA_REPETITION:
        return strf(_("the same position has stood %d times"), outcome.limit);
    case DAMA_NO_PROGRESS:
        return strf(_("%d moves each with no capture and no man moving"), moves);
    case DAMA_NO_ADVANCE:
        return strf(_("%d moves each with no capture and no man advancing"), moves);
    case DAMA_NO_CHANGE:
        return strf(_("%d moves each with no capture and no crowning"), moves);
    case DAMA_ENDING_LIMIT:
        return strf(_("this ending was not won within %d moves"), moves);
    case DAMA_DEAD_MATERIAL:
        return strf("%s", _("too few pieces are left for a win"));
    case DAMA_AGREEMENT:
        return strf("%s", _("by agreement"));
    case DAMA_ADJUDICATION:
        return strf(_("adjudicated after %d moves"), moves);
    default:
        return strf("%s", _("by the rules of this variant"));
    }
}

const char *words_for_result(dama_result result)
{
    if (result == DAMA_DRAW)
        return _("Draw");
    return result == DAMA_WHITE_WINS ? _("White wins") : _("Black wins");
}

char *words_for_reason(const dama_game *game)
{
    dama_outcome outcome = dama_game_outcome(game);
    if (outcome.reason == DAMA_UNSTATED)
        return strf("%s", _("as the game's record says"));
    return outcome.result == DAMA_DRAW ? why_drawn(outcome) : why_won(game, outcome);
}

char *words_for_outcome(const dama_game *game)
{
    autofree char *reason = words_for_reason(game);
    return strf("%s: %s.", words_for_result(dama_game_outcome(game).result), reason);
}

char *words_for_move(const dama_turn *turn, const dama_move *move, const dama_route *route)
{
    strbuf words = { 0 };
    dama_text text = dama_move_write(turn, move), stops = dama_route_write(turn->variant, route);
    int taken = dama_set_count(move->captured);

    strbuf_addf(&words, "%s", text.text);
    if (strcmp(stops.text, text.text) != 0)
        strbuf_addf(&words, " (%s)", stops.text);
    if (taken)
        strbuf_addf(&words, PLURAL(", taking %d piece", ", taking %d pieces", taken), taken);
    if (move->crowns)
        strbuf_addf(&words, "%s", _(", and is crowned"));
    return strbuf_take(&words);
}

char *words_for_squares(const dama_topology *topology, dama_set cells)
{
    strbuf names = { 0 };
    for (int i = 0; i < topology->count; i++)
        if (dama_set_has(cells, topology->order[i]))
            strbuf_addf(&names, "%s%s", names.length ? ", " : "",
                        topology->square[topology->order[i]].name);
    return strbuf_take(&names);
}

char *words_for_moves(const dama_turn *turn, const dama_move_list *moves)
{
    strbuf list = { 0 };
    size_t shown = moves->count > MOVES_LISTED ? MOVES_LISTED - 1 : moves->count;
    for (size_t i = 0; i < shown; i++)
        strbuf_addf(&list, "%s%s",
                    i == 0                  ? ""
                    : i + 1 == moves->count ? _(" or ")
                                            : ", ",
                    dama_move_write(turn, &moves->moves[i]).text);
    if (shown < moves->count)
        strbuf_addf(&list, _(" or %zu others"), moves->count - shown);
    return strbuf_take(&list);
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

/* The rule that was broken, without the moves that would keep it. */
static char *broken_rule(const dama_turn *turn, const dama_path *path, dama_refusal refusal)
{
    const dama_help *help = dama_variant_help(turn->variant, i18n_language());
    const char *square = turn->variant->topology->square[refusal.cell].name;
    bool king = dama_set_has(turn->position.kings, path->cells[0]);

    switch (refusal.code) {
    case DAMA_REFUSED_NO_PIECE:
        return strf(_("there is no piece on %s"), square);
    case DAMA_REFUSED_NOT_YOURS:
        return strf(_("the piece on %s is your opponent's"), square);
    case DAMA_REFUSED_STUCK:
        return strf(_("the piece on %s cannot move"), square);
    case DAMA_REFUSED_MUST_CAPTURE:
        return strf("%s", _("you must capture"));
    case DAMA_REFUSED_MUST_CONTINUE:
        return strf(_("the capture cannot stop on %s while it can go on"), square);
    case DAMA_REFUSED_TAKES_FEWER:
        return strf(_("another move takes %d pieces, and you must take the most"), refusal.count);
    case DAMA_REFUSED_OUTRANKED:
        return strf("%s", help->outranked ? help->outranked : _("another capture comes first"));
    case DAMA_REFUSED_WRONG_ROUTE:
        return strf(_("no route to %s has those stops"), square);
    case DAMA_REFUSED_OCCUPIED:
        return strf(_("%s is occupied"), square);
    case DAMA_REFUSED_BLOCKED:
        return strf(_("the piece on %s is in the way"), square);
    case DAMA_REFUSED_ALREADY_TAKEN:
        return strf(_("the piece jumped on %s blocks the way until the move ends"), square);
    case DAMA_REFUSED_MOVE_DIRECTION:
    case DAMA_REFUSED_CAPTURE_DIRECTION:
        return strf("%s", wrong_direction(king, refusal.code == DAMA_REFUSED_CAPTURE_DIRECTION,
                                          refusal.count));
    case DAMA_REFUSED_TOO_FAR:
        return strf(_("%s is too far for that piece"), square);
    case DAMA_REFUSED_TURNS_BACK:
        return strf("%s", _("a piece cannot turn straight back during a capture"));
    case DAMA_REFUSED_NOT_YET_KING:
        return strf(_("the man on %s is not crowned until its move ends"), square);
    case DAMA_REFUSED_ONE_LEG:
        return strf(_("a move that captures nothing cannot go on from %s"), square);
    case DAMA_REFUSED_RESTRICTED:
        return strf("%s",
                    help->restricted ? help->restricted : _("a rule of this variant forbids it"));
    default:
        return strf("%s", _("that is not a legal move"));
    }
}

char *words_for_refusal(const dama_turn *turn, const dama_path *path)
{
    dama_refusal refusal = dama_turn_explain(turn, path);
    bool captures = turn->legal.count && dama_set_any(turn->legal.moves[0].captured);
    bool names_a_duty =
        refusal.code >= DAMA_REFUSED_MUST_CAPTURE && refusal.code <= DAMA_REFUSED_OUTRANKED;
    if (!names_a_duty && !(captures && refusal.code > DAMA_REFUSED_NOT_YOURS))
        return broken_rule(turn, path, refusal);

    autofree char *rule = broken_rule(turn, path, refusal);
    autofree char *moves = words_for_moves(turn, &turn->legal);
    return strf(names_a_duty ? "%s: %s" : _("%s; you must capture: %s"), rule, moves);
}
