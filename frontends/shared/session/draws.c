#include "draws.h"

#include "shared/text/i18n.h"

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

static int repeats_at(const dama_game *game, size_t ply)
{
    return dama_game_at(game, ply)->draw.repeats;
}

bool draw_may_be_claimed(const dama_game *game)
{
    return repeats_at(game, dama_game_ply(game)) + 1 >= CLAIMED_REPETITIONS;
}

/* Whether the game is dead or going round in circles, and the computer has no win in hand. */
static bool is_going_nowhere(const dama_game *game, int score, dama_verdict verdict)
{
    const dama_turn *turn = dama_game_turn(game);
    size_t stale = plies_without_progress(game);

    if (verdict != DAMA_UNSOLVED)
        return verdict == DAMA_DRAWN;
    if (score > DAMA_DECISIVE)
        return false;
    if (stale >= HOPELESS_PLIES)
        return true;
    return score < CLEAR_LEAD && (repeats_at(game, dama_game_ply(game)) || stale >= STALE_PLIES ||
                                  dama_is_drawish(turn->variant, &turn->position));
}

bool draws_computer_accepts(const dama_game *game, int score, dama_verdict verdict)
{
    return score <= -CLEAR_LEAD || is_going_nowhere(game, score, verdict);
}

bool draws_computer_offers(draws *d, const dama_game *game, int score, dama_verdict verdict)
{
    size_t ply = dama_game_ply(game);
    bool shuffles = draw_may_be_claimed(game) ||
                    (repeats_at(game, ply - 1) + 1 >= CLAIMED_REPETITIONS && repeats_at(game, ply));
    /* Otherwise, asking for a draw in a lost position would be bad manners. */
    if (!shuffles &&
        (ply < d->next_offer || score <= -CLEAR_LEAD || !is_going_nowhere(game, score, verdict)))
        return false;
    *d = (draws){ _("The computer offers a draw."), ply + PLIES_BETWEEN_OFFERS };
    return true;
}
