#include "words.h"

#include "study.h"

#include "common/i18n.h"

#include "support/text.h"

#include <dama/private/turn.h>

#include <math.h>

enum {
    MOVES_LISTED = 6
};

const char *words_for_side(dama_side side)
{
    return side == DAMA_WHITE ? _("White") : _("Black");
}

const char *words_for_piece(piece p)
{
    if (p.side == DAMA_WHITE)
        return p.king ? _("white king") : _("white man");
    return p.king ? _("black king") : _("black man");
}

static dama_text why_won(const dama_game *game, dama_outcome outcome)
{
    dama_side winner = outcome.result == DAMA_WHITE_WINS ? DAMA_WHITE : DAMA_BLACK;
    const char *loser = words_for_side(dama_opponent(winner));
    const char *stranded =
        dama_game_variant(game)->facts->goal == DAMA_GOAL_LOSE_ALL ? words_for_side(winner) : loser;

    switch (outcome.reason) {
    case DAMA_NO_PIECES:
        return text_of(_("%s has no pieces left"), stranded);
    case DAMA_NO_MOVES:
        return text_of(_("%s has no legal move"), stranded);
    case DAMA_KING_CROWNED:
        return text_of(_("%s crowned the first king"), words_for_side(winner));
    case DAMA_RESIGNATION:
        return text_of(_("%s resigned"), loser);
    case DAMA_OUT_OF_TIME:
        return text_of(_("%s ran out of time"), loser);
    case DAMA_FORFEIT:
        return text_of(_("%s forfeited the game"), loser);
    default:
        return text_of("%s", _("by the rules of this variant"));
    }
}

static dama_text why_drawn(dama_outcome outcome)
{
    int moves = (outcome.limit + 1) / 2;
    switch (outcome.reason) {
    case DAMA_REPETITION:
        return text_of(_("the same position has stood %d times"), outcome.limit);
    case DAMA_NO_PROGRESS:
        return text_of(_("%d moves each with no capture and no man moving"), moves);
    case DAMA_NO_ADVANCE:
        return text_of(_("%d moves each with no capture and no man advancing"), moves);
    case DAMA_NO_CHANGE:
        return text_of(_("%d moves each with no capture and no crowning"), moves);
    case DAMA_ENDING_LIMIT:
        return text_of(_("this ending was not won within %d moves"), moves);
    case DAMA_DEAD_MATERIAL:
        return text_of("%s", _("too few pieces are left for a win"));
    case DAMA_AGREEMENT:
        return text_of("%s", _("by agreement"));
    case DAMA_ADJUDICATION:
        return text_of(_("adjudicated after %d moves"), moves);
    default:
        return text_of("%s", _("by the rules of this variant"));
    }
}

const char *words_for_result(dama_result result)
{
    if (result == DAMA_DRAW)
        return _("Draw");
    return result == DAMA_WHITE_WINS ? _("White wins") : _("Black wins");
}

dama_text words_for_reason(const dama_game *game)
{
    dama_outcome outcome = dama_game_outcome(game);
    if (outcome.reason == DAMA_UNSTATED)
        return text_of("%s", _("as the game's record says"));
    return outcome.result == DAMA_DRAW ? why_drawn(outcome) : why_won(game, outcome);
}

dama_text words_for_outcome(const dama_game *game)
{
    return text_of("%s: %s.", words_for_result(dama_game_outcome(game).result),
                   words_for_reason(game).text);
}

dama_text words_for_draw_count(const dama_game *game)
{
    dama_outcome outcome = dama_game_outcome(game);
    if (outcome.result != DAMA_ONGOING || outcome.count < 2)
        return (dama_text){ "" };
    return text_of(_("%d of %d moves towards a draw"), outcome.count / 2, (outcome.limit + 1) / 2);
}

dama_text words_for_clock(const controller *c, dama_side side)
{
    long seconds = lround(ceil(controller_time_left(c, side)));
    return text_of("%ld:%02ld", seconds / 60, seconds % 60);
}

static dama_text next_tap(const entry *e, const dama_turn *turn)
{
    int last = e->taps.cells[e->taps.count - 1];
    if (dama_set_has(entry_ends(e), last))
        return text_of(_("Choose %s again to end there, or the next square of the route"),
                       turn->variant->topology->square[last].name);
    return text_of("%s", _("Several captures fit: choose the next square of the route"));
}

dama_text words_for_prompt(const controller *c)
{
    const dama_game *game = controller_game(c);
    const dama_turn *turn = dama_game_turn(game);
    bool friends = controller_choices(c)->against_friend ||
                   controller_is_computer(c, turn->position.turn) || controller_in_variation(c);
    bool white = turn->position.turn == DAMA_WHITE;

    if (controller_entry(c)->taps.count > 1)
        return next_tap(controller_entry(c), turn);
    if (controller_is_thinking(c))
        return text_of("%s", _("The computer is thinking…"));
    if (!controller_may_move(c, NULL))
        return text_of("%s", _("Step forward to see the computer's move"));
    if (dama_set_any(controller_must_capture(c)))
        return text_of("%s", !friends ? _("You must capture")
                             : white  ? _("White must capture")
                                      : _("Black must capture"));
    return text_of("%s", !friends ? _("Your move")
                         : white  ? _("White to move")
                                  : _("Black to move"));
}

dama_text words_for_moves(const dama_turn *turn, const dama_move_list *moves)
{
    dama_text list = { "" };
    size_t shown = moves->count > MOVES_LISTED ? MOVES_LISTED - 1 : moves->count;
    for (size_t i = 0; i < shown; i++)
        text_add(&list, "%s%s",
                 i == 0                  ? ""
                 : i + 1 == moves->count ? _(" or ")
                                         : ", ",
                 dama_move_write(turn, &moves->moves[i]).text);
    if (shown < moves->count)
        text_add(&list, _(" or %zu others"), moves->count - shown);
    return list;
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
static dama_text broken_rule(const dama_turn *turn, const dama_path *path, dama_refusal refusal)
{
    const dama_help *help = dama_variant_help(turn->variant, i18n_language());
    const char *square = turn->variant->topology->square[refusal.cell].name;
    bool king = dama_set_has(turn->position.kings, path->cells[0]);

    switch (refusal.code) {
    case DAMA_REFUSED_NO_PIECE:
        return text_of(_("there is no piece on %s"), square);
    case DAMA_REFUSED_NOT_YOURS:
        return text_of(_("the piece on %s is your opponent's"), square);
    case DAMA_REFUSED_STUCK:
        return text_of(_("the piece on %s cannot move"), square);
    case DAMA_REFUSED_MUST_CAPTURE:
        return text_of("%s", _("you must capture"));
    case DAMA_REFUSED_MUST_CONTINUE:
        return text_of(_("the capture cannot stop on %s while it can go on"), square);
    case DAMA_REFUSED_TAKES_FEWER:
        return text_of(_("another move takes %d pieces, and you must take the most"),
                       refusal.count);
    case DAMA_REFUSED_OUTRANKED:
        return text_of("%s", help->outranked ? help->outranked : _("another capture comes first"));
    case DAMA_REFUSED_WRONG_ROUTE:
        return text_of(_("no route to %s has those stops"), square);
    case DAMA_REFUSED_OCCUPIED:
        return text_of(_("%s is occupied"), square);
    case DAMA_REFUSED_BLOCKED:
        return text_of(_("the piece on %s is in the way"), square);
    case DAMA_REFUSED_ALREADY_TAKEN:
        return text_of(_("the piece jumped on %s blocks the way until the move ends"), square);
    case DAMA_REFUSED_MOVE_DIRECTION:
    case DAMA_REFUSED_CAPTURE_DIRECTION:
        return text_of("%s", wrong_direction(king, refusal.code == DAMA_REFUSED_CAPTURE_DIRECTION,
                                             refusal.count));
    case DAMA_REFUSED_TOO_FAR:
        return text_of(_("%s is too far for that piece"), square);
    case DAMA_REFUSED_TURNS_BACK:
        return text_of("%s", _("a piece cannot turn straight back during a capture"));
    case DAMA_REFUSED_NOT_YET_KING:
        return text_of(_("the man on %s is not crowned until its move ends"), square);
    case DAMA_REFUSED_ONE_LEG:
        return text_of(_("a move that captures nothing cannot go on from %s"), square);
    case DAMA_REFUSED_RESTRICTED:
        return text_of("%s", help->restricted ? help->restricted
                                              : _("a rule of this variant forbids it"));
    default:
        return text_of("%s", _("that is not a legal move"));
    }
}

dama_text words_for_refusal(const dama_turn *turn, const dama_path *path)
{
    dama_refusal refusal = dama_turn_explain(turn, path);
    dama_text text = broken_rule(turn, path, refusal);
    bool captures = turn->legal.count && dama_set_any(turn->legal.moves[0].captured);
    bool names_a_duty =
        refusal.code >= DAMA_REFUSED_MUST_CAPTURE && refusal.code <= DAMA_REFUSED_OUTRANKED;

    if (names_a_duty)
        text_add(&text, ": %s", words_for_moves(turn, &turn->legal).text);
    else if (captures && refusal.code > DAMA_REFUSED_NOT_YOURS)
        text_add(&text, _("; you must capture: %s"), words_for_moves(turn, &turn->legal).text);
    return text;
}
