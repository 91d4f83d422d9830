/* Carrying out the named actions. */
#include "state.h"

#include "common/i18n.h"

#include "support/text.h"

#include <dama/fen.h>

static bool resign(controller *c, dama_error *err)
{
    dama_side loser = c->choices.against_friend ? side_to_move(c) : c->choices.side;
    if (!may_conclude(c, err))
        return false;
    conclude(c, dama_win_for(dama_opponent(loser), DAMA_RESIGNATION));
    return true;
}

static bool start_again(controller *c, const char *words, dama_error *err)
{
    choices next = controller_next_game(c);
    return choices_from_words(&next, c->launch->setup, words, err) &&
           controller_start(c, &next, err);
}

static bool start_from(controller *c, const char *fen, dama_error *err)
{
    choices next = controller_next_game(c);
    return dama_fen_read(next.variant, fen, &next.start, err) && controller_start(c, &next, err);
}

static bool change_level(controller *c, const char *name, dama_error *err)
{
    const dama_level *level = dama_setup_level(c->launch->setup, c->choices.variant, name, err);
    if (!level)
        return false;
    announce(c, EVENT_MESSAGE, text_of(_("The level is now %s."), level->name).text);
    controller_set_level(c, level);
    return true;
}

static bool act(controller *c, action which, const char *arguments, dama_error *err)
{
    switch (which) {
    case ACTION_HINT:
        return controller_may_move(c, err) && ask_adviser(c, JOB_HINT, err);
    case ACTION_UNDO:
        return step_back(c, err);
    case ACTION_REDO:
        return step_forward(c, err);
    case ACTION_BACK:
        return controller_seek(c, dama_game_ply(c->game) - 1, err);
    case ACTION_FORWARD:
        return controller_seek(c, dama_game_ply(c->game) + 1, err);
    case ACTION_FIRST:
        return controller_seek(c, 0, err);
    case ACTION_LAST:
        return controller_seek(c, dama_game_length(c->game), err);
    case ACTION_DRAW:
        return offer_draw(c, err);
    case ACTION_ACCEPT:
    case ACTION_DECLINE:
        return answer_draw(c, which == ACTION_ACCEPT, err);
    case ACTION_RESIGN:
        return resign(c, err);
    case ACTION_RELOAD:
        return reload(c, err);
    case ACTION_NEW:
        return start_again(c, arguments, err);
    case ACTION_TRY:
        return controller_try(c, NULL, 0, err);
    case ACTION_FOLLOW:
        return controller_follow(c, 0, err);
    case ACTION_RETURN:
        return variation_end(c, err);
    case ACTION_MISTAKE:
        return go_to_mistake(c, err);
    case ACTION_RETRY:
        return controller_retry(c, controller_reviewed_ply(c), err);
    case ACTION_BETTER:
        return controller_show_better(c, controller_reviewed_ply(c), err);
    case ACTION_SHOT:
        return controller_show_shot(c, controller_reviewed_ply(c), err);
    case ACTION_LEVEL:
        return change_level(c, arguments, err);
    case ACTION_FEN:
        return start_from(c, arguments, err);
    default:
        return dama_fail(err, _("'%s' does nothing here"), action_names()[which]);
    }
}

bool controller_act(controller *c, action which, const char *arguments, dama_error *err)
{
    scripting_allow_moves(c);
    bool done = act(c, which, arguments, err);
    carry_on(c);
    return done;
}

bool controller_can(const controller *c, action which)
{
    const review *r = controller_review(c);
    size_t ply = controller_reviewed_ply(c);
    const review_move *move = r && ply > 0 ? &r->moves[ply - 1] : NULL;

    switch (which) {
    case ACTION_HINT:
        return controller_may_move(c, NULL);
    case ACTION_UNDO:
        return can_step_back(c);
    case ACTION_BACK:
    case ACTION_FIRST:
        return dama_game_ply(c->game) > 0;
    case ACTION_REDO:
    case ACTION_FORWARD:
    case ACTION_LAST:
        return dama_game_ply(c->game) < dama_game_length(c->game);
    case ACTION_DRAW:
    case ACTION_RESIGN:
        return may_conclude(c, NULL);
    case ACTION_ACCEPT:
    case ACTION_DECLINE:
        return c->draw_offered;
    case ACTION_FOLLOW:
        return controller_alternative(c, 0).text[0] != '\0';
    case ACTION_RETURN:
        return controller_in_variation(c);
    case ACTION_REVIEW:
        return dama_game_length(real_game(c)) > 0;
    case ACTION_MISTAKE:
        return controller_next_mistake(c, 0) != 0;
    case ACTION_RETRY:
        return move != NULL;
    case ACTION_BETTER:
        return move && (move->better.length || move->missed.line.length);
    case ACTION_SHOT:
        return move && move->allowed.line.length;
    default:
        return true;
    }
}
