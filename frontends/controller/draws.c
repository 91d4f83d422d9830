/* Draw offers, and when the computer makes or takes one. */
#include "state.h"

#include "common/i18n.h"

#include <dama/private/evaluate.h>

enum {
    CLEAR_LEAD = 80,     /* a score that is worth playing on for */
    STALE_PLIES = 24,    /* with nothing taken and no man going forward */
    HOPELESS_PLIES = 80, /* the same, for so long that even a lead has come to nothing */
    PLIES_BETWEEN_OFFERS = 20
};

static size_t plies_without_progress(const dama_game *game)
{
    const dama_square *square = dama_game_variant(game)->topology->square;
    size_t now = dama_game_ply(game), ply = now;
    for (; ply > 0; ply--) {
        const dama_move *move = &dama_game_at(game, ply)->move;
        bool by_man = !dama_set_has(dama_game_at(game, ply - 1)->position.kings, move->from);
        if (dama_set_any(move->captured) || (by_man && square[move->from].y != square[move->to].y))
            break;
    }
    return now - ply;
}

/* Whether the game is dead or going round in circles, and the computer has no win in hand. */
static bool is_going_nowhere(const controller *c, int score, dama_verdict verdict)
{
    const dama_turn *turn = dama_game_turn(c->game);
    size_t stale = plies_without_progress(c->game);
    int repeats = dama_game_at(c->game, dama_game_ply(c->game))->draw.repeats;

    if (verdict != DAMA_UNSOLVED)
        return verdict == DAMA_DRAWN;
    if (score > DAMA_DECISIVE)
        return false;
    if (repeats >= 2 || stale >= HOPELESS_PLIES)
        return true;
    return score < CLEAR_LEAD &&
           (repeats || stale >= STALE_PLIES || dama_is_drawish(turn->variant, &turn->position));
}

static void agree(controller *c)
{
    conclude(c, (dama_outcome){ .result = DAMA_DRAW, .reason = DAMA_AGREEMENT });
}

void consider_offer(controller *c, int score, dama_verdict verdict)
{
    if (score <= -CLEAR_LEAD || is_going_nowhere(c, score, verdict))
        agree(c);
    else
        announce(c, EVENT_MESSAGE, _("The computer declines the draw."));
}

void consider_offering(controller *c, int score, dama_verdict verdict)
{
    size_t ply = dama_game_ply(c->game);
    /* Asking for a draw in a lost position would be bad manners. */
    if (!is_ongoing(c, NULL) || ply < c->next_offer || score <= -CLEAR_LEAD ||
        !is_going_nowhere(c, score, verdict))
        return;
    c->draw_offered = true;
    c->next_offer = ply + PLIES_BETWEEN_OFFERS;
    announce(c, EVENT_DRAW_OFFER, _("The computer offers a draw."));
}

bool controller_draw_is_offered(const controller *c)
{
    return c->draw_offered;
}

bool offer_draw(controller *c, dama_error *err)
{
    if (!may_conclude(c, err))
        return false;
    if (c->draw_offered)
        return answer_draw(c, true, err);
    if (!c->choices.against_friend)
        return ask_adviser(c, JOB_DRAW, err);

    c->draw_offered = true;
    announce(c, EVENT_DRAW_OFFER,
             side_to_move(c) == DAMA_WHITE ? _("White offers Black a draw.")
                                           : _("Black offers White a draw."));
    return true;
}

bool answer_draw(controller *c, bool accept, dama_error *err)
{
    if (!c->draw_offered)
        return dama_fail(err, "%s", _("no draw has been offered"));
    c->draw_offered = false;
    if (accept)
        agree(c);
    else
        announce(c, EVENT_MESSAGE, _("The draw is declined."));
    return true;
}
