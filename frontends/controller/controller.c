/* Starting, playing and ending a game. */
#include "state.h"
#include "words.h"

#include "common/i18n.h"

#include "support/names.h"

#include <dama/private/turn.h>

#include <stdlib.h>

controller *controller_new(launch *l, controller_view view)
{
    controller *c = calloc(1, sizeof *c);
    if (!c)
        return NULL;
    c->launch = l;
    c->view = view;
    c->thinker.thread = c->analyst.thread = c->reviewer.thread = c->judge.thread =
        (background){ view.wake, view.context };
    pthread_mutex_init(&c->analyst.lock, NULL);
    scripting_init(c);
    return c;
}

static void drop_game(controller *c)
{
    cancel_job(c);
    analysis_release(c);
    controller_end_review(c);
    autosave_end(c);
    pdn_record_free(c->paper.record);
    dama_engine_free(c->opponent);
    dama_game_free(c->game);
    dama_game_free(c->aside.game);
    c->opponent = NULL;
    c->aside = (set_aside){ 0 };
}

static void ignore(void *context, const event *e)
{
    (void)context;
    (void)e;
}

void controller_free(controller *c)
{
    if (!c)
        return;
    c->view.show = ignore;
    drop_game(c);
    pthread_mutex_destroy(&c->analyst.lock);
    entry_free(&c->entry);
    free(c->clocks.readings);
    free(c->scripting.queue);
    free(c);
}

const dama_setup *controller_setup(const controller *c)
{
    return c->launch->setup;
}

const choices *controller_choices(const controller *c)
{
    return &c->choices;
}

const dama_game *controller_game(const controller *c)
{
    return c->game;
}

int controller_taken(const controller *c, dama_side side)
{
    dama_side victim = dama_opponent(side);
    return dama_set_count(dama_game_at(c->game, 0)->position.pieces[victim]) -
           dama_set_count(dama_game_turn(c->game)->position.pieces[victim]);
}

bool controller_is_under_way(const controller *c)
{
    size_t length = dama_game_length(c->game);
    bool computer_opens = controller_is_computer(c, dama_game_at(c->game, 0)->position.turn);
    return length > computer_opens && is_ongoing(c, NULL);
}

dama_side side_to_move(const controller *c)
{
    return dama_game_turn(c->game)->position.turn;
}

bool is_ongoing(const controller *c, dama_error *err)
{
    return dama_game_outcome(c->game).result == DAMA_ONGOING ||
           dama_fail(err, "%s", _("the game is over"));
}

void announce(controller *c, event_kind kind, const char *text)
{
    c->view.show(c->view.context, &(event){ .kind = kind, .text = text });
}

void announce_move(controller *c, event_kind kind, const dama_turn *turn, const dama_move *move,
                   const dama_route *route)
{
    dama_route whole = route ? *route : (dama_route){ 0 };
    dama_route_complete(turn, move, &whole);
    dama_text text = dama_move_write(turn, move);
    c->view.show(c->view.context, &(event){ kind, text.text, &turn->position, move, &whole });
}

void leave_position(controller *c)
{
    cancel_job(c);
    analysis_forget(c);
    judgement_forget(c);
    entry_clear(&c->entry);
    c->draw_offered = false;
    clocks_follow(c);
}

static void announce_any_ending(controller *c)
{
    dama_outcome outcome = dama_game_outcome(c->game);
    if (outcome.result == DAMA_ONGOING)
        return;
    announce(c, EVENT_ENDED, words_for_outcome(c->game).text);
    scripting_queue(c, DAMA_ON_GAME_END, result_names[outcome.result],
                    reason_names[outcome.reason]);
}

void take_up(controller *c, dama_game *game, pdn_record *record, const choices *chosen)
{
    drop_game(c);
    c->game = game;
    c->paper = (paper){ .record = record };
    c->choices = *chosen;
    c->games_begun++;
    c->looking_back = false;
    c->next_offer = 0;
    c->scripting.count = 0;
    scripting_allow_moves(c);
    clocks_reset(c);
}

bool controller_start(controller *c, const choices *chosen, dama_error *err)
{
    dama_game *game = dama_game_new(chosen->variant, chosen->rule_set, &chosen->start);
    pdn_record *record = blank_record(chosen);
    if (!game || !record || !clocks_reserve(c, 0)) {
        dama_game_free(game);
        pdn_record_free(record);
        return dama_fail(err, "out of memory");
    }

    take_up(c, game, record, chosen);
    autosave_begin(c, NULL);
    leave_position(c);
    announce(c, EVENT_STARTED, "");
    announce_any_ending(c);
    carry_on(c);
    return true;
}

bool controller_may_move(const controller *c, dama_error *err)
{
    return is_ongoing(c, err) &&
           (!controller_is_computer(c, side_to_move(c)) || move_would_branch(c) ||
            dama_fail(err, "%s", _("it is the computer's turn")));
}

/* It is saved before it is shown, so no move that the player has seen can be lost. */
static void take_note_of_move(controller *c)
{
    if (controller_in_variation(c)) {
        leave_position(c);
        judge_any_retry(c);
        return;
    }
    controller_end_review(c);
    clocks_press(c);
    leave_position(c);
    autosave_follow(c);
}

bool make_move(controller *c, const dama_move *move, const dama_route *route, dama_error *err)
{
    dama_move played = *move; /* `move` may lie in the list that playing replaces */
    if (move_would_branch(c) && !variation_begin(c, dama_game_ply(c->game), NULL, 0, err))
        return false;

    const dama_turn *now = dama_game_turn(c->game);
    dama_turn before = { 0 };
    variation_follow(c);
    bool made = clocks_reserve(c, dama_game_ply(c->game) + 1) && dama_turn_copy(&before, now)
                    ? dama_game_play(c->game, &played, err)
                    : dama_fail(err, "out of memory");
    if (made) {
        take_note_of_move(c);
        announce_move(c, EVENT_MOVED, &before, &played, route);
        scripting_queue(c, DAMA_ON_MOVE, dama_move_write(&before, &played).text,
                        side_names[before.position.turn]);
        announce_any_ending(c);
    }
    dama_turn_free(&before);
    return made;
}

bool controller_play(controller *c, const dama_move *move, const dama_route *route, dama_error *err)
{
    clocks_check(c);
    scripting_allow_moves(c);
    bool played = controller_may_move(c, err) && make_move(c, move, route, err);
    carry_on(c);
    return played;
}

void conclude(controller *c, dama_outcome outcome)
{
    if (dama_game_ply(c->game) < dama_game_length(c->game))
        controller_end_review(c);
    dama_game_conclude(c->game, outcome);
    leave_position(c);
    autosave_follow(c);
    announce_any_ending(c);
}
