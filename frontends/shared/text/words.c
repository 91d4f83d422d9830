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
        return dama_game_variant(game)->facts->too_few
                   ? strf(_("%s has too few pieces left"), stranded)
                   : strf(_("%s has no pieces left"), stranded);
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
