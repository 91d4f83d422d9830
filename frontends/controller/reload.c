/* Loading the scripts again, and carrying the game over to them. */
#include "state.h"

#include "common/i18n.h"

#include <dama/fen.h>

static bool replay_moves(const dama_game *old, dama_game *game, dama_error *err)
{
    for (size_t ply = 1; ply <= dama_game_length(old); ply++)
        if (!dama_game_play(game, &dama_game_at(old, ply)->move, err))
            return dama_fail(err, "%s (%s)",
                             _("this game cannot be replayed under the edited rules"),
                             err->message);

    dama_outcome outcome = dama_game_final_outcome(old);
    if (outcome.reason >= DAMA_RESIGNATION)
        dama_game_conclude(game, outcome);
    return dama_game_seek(game, dama_game_ply(old)) || dama_fail(err, "out of memory");
}

/* The variant may have been edited too, so the game is played through again under it. */
static dama_game *carry_over(const controller *c, const dama_setup *setup, choices *next,
                             dama_error *err)
{
    dama_text start = dama_fen_write(c->choices.variant, &c->choices.start);
    if (!choices_set_variant(next, setup, c->choices.variant->name, err) ||
        !dama_fen_read(next->variant, start.text, &next->start, err))
        return NULL;

    dama_game *game = dama_game_new(next->variant, next->rule_set, &next->start);
    if (game ? replay_moves(real_game(c), game, err) : dama_fail(err, "out of memory"))
        return game;
    dama_game_free(game);
    return NULL;
}

bool reload(controller *c, dama_error *err)
{
    choices next = c->choices;
    dama_error cause = { "out of memory" };
    dama_setup *setup = dama_setup_load(&c->launch->setup_options, &cause);
    dama_game *game = setup ? carry_over(c, setup, &next, &cause) : NULL;
    pdn_record *record = game ? reread_record(c, setup, next.variant) : NULL;
    if (!record) {
        dama_game_free(game);
        dama_setup_free(setup);
        return dama_fail(err, _("nothing was reloaded: %s"), cause.message);
    }

    variation_end(c, NULL);
    cancel_job(c);
    analysis_release(c);
    controller_end_review(c);
    pdn_record_free(c->paper.record);
    dama_engine_free(c->opponent);
    dama_game_free(c->game);
    dama_setup_free(c->launch->setup);
    c->opponent = NULL;
    c->game = game;
    c->paper.record = record;
    c->launch->setup = setup;
    c->launch->config_error = NULL;
    c->choices = next;
    c->scripting.count = 0;
    entry_clear(&c->entry);
    announce(c, EVENT_RELOADED, _("The scripts are reloaded."));
    for (size_t i = 0; dama_setup_note(setup, i); i++)
        announce(c, EVENT_MESSAGE, dama_setup_note(setup, i));
    return true;
}
