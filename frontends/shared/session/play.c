#include "play.h"

#include "ladder.h"
#include "odds.h"
#include "resume.h"
#include "searches.h"

#include "shared/text/i18n.h"
#include "shared/text/json.h"
#include "shared/text/words.h"

#include "support/memory.h"
#include "support/names.h"
#include "support/strbuf.h"

#include <dama/private/variant.h>

#include <string.h>

void play_write_tags(session *s)
{
    const cursor *c = &s->cursor;
    if (c->keeps_end || (s->foreign && s->choices.opponent == SEAT_PERSON))
        resume_erase(c->tree);
    else
        resume_write(c->tree, &s->choices, clocks_spent(&s->clocks, c->live, session_now(s)),
                     s->rated.player);
}

/* The player hears when saving stops working and when it works again, not at every move. */
void play_autosave(session *s)
{
    dama_error err = { "" };
    bool was_failing = s->storage.failing;
    if (is_practising(s))
        return;
    play_write_tags(s);
    bool saved = storage_autosave(&s->storage, &s->host, s->cursor.tree, &err);
    if (saved && was_failing)
        announce(s, "recovered", _("The game is being saved again."));
    if (saved || was_failing)
        return;
    autofree char *text = strf(_("this game could not be saved automatically (%s). Earlier games "
                                 "are safe; to keep this one, save it somewhere else."),
                               err.message);
    announce(s, "warning", text);
}

static void leave_position(session *s)
{
    search_cancel(s, LANE_PLAY);
    search_cancel(s, LANE_ANALYSIS);
    search_cancel(s, LANE_RETRY);
    analysis_forget(&s->analysis);
    input_clear(&s->input);
    free(s->reviewing.judgement);
    s->reviewing.judgement = NULL;
    s->hint = (dama_route){ 0 };
    s->draws.offer = s->remote.proposed ? s->draws.offer : NULL; /* the friend still waits */
    s->stalled = false;
}

void play_jumped(session *s, const node *home)
{
    leave_position(s);
    if (s->storage.end != s->cursor.tree->end->id)
        storage_note_change(&s->storage, false);
    if (!s->cursor.home)
        s->reviewing.retried = NULL;
    if (s->cursor.home && !home)
        hooks_clear(&s->hooks);
    if (!s->cursor.home != !home)
        announce(s, home ? "returned" : "branched", NULL);
    announce(s, "jumped", NULL);
}

static void tell_hooks(session *s, dama_event kind, const char *first, const char *second)
{
    if (!s->cursor.home && s->choices.opponent != SEAT_REMOTE && !is_practising(s))
        hooks_queue(&s->hooks, s->setup, kind, node_ply(s->cursor.at), first, second);
}

static void add_sound(json_t *event, const char *name)
{
    if (!json_object_get(event, "sounds"))
        field_set(event, "sounds", json_array());
    json_array_append_new(json_object_get(event, "sounds"), json_string(name));
}

static void announce_any_ending(session *s)
{
    dama_error fault;
    if (!dama_variant_is_sound(s->choices.variant, &fault)) {
        announce(s, "error", fault.message);
        return;
    }
    dama_outcome outcome = dama_game_outcome(s->cursor.game);
    if (outcome.result == DAMA_ONGOING || is_practising(s))
        return;
    autofree char *text = words_for_outcome(s->cursor.game);
    bool lost = s->choices.opponent != SEAT_PERSON && s->remote.seat >= 0 &&
                outcome.result != dama_win_for(s->choices.side, outcome.reason).result;
    const char *sound = lost ? "loss" : "win";
    add_sound(announce(s, "ended", text), outcome.result == DAMA_DRAW ? "draw" : sound);
    tell_hooks(s, DAMA_ON_GAME_END, result_names[outcome.result], reason_names[outcome.reason]);
}

void play_leave(session *s)
{
    if (!s->cursor.tree)
        return;
    restore_waiting_game(s);
    bool clock_has_run = s->choices.time.seconds && s->cursor.tree->outcome.result == DAMA_ONGOING;
    if (s->storage.autosaves && s->storage.kept && (s->storage.failing || clock_has_run))
        play_autosave(s);
    s->host.release(s->host.context);
    leave_position(s);
    search_end_review(s);
    hooks_clear(&s->hooks);
    edits_clear(&s->edits);
    ladder_rate_for(s, NULL);
    cursor_free(&s->cursor);
    json_decref(s->fits);
    free(s->resumable);
    s->fits = NULL;
    s->resumable = NULL;
    s->filing.same_game = s->explorer.knows_own = false;
    s->library.current = 0;
    s->remote = (remote){ 0 };
}

void play_begin(session *s, game_tree *tree, const choices *chosen, bool foreign)
{
    play_leave(s);
    s->choices = *chosen;
    s->choices.rule_set = tree->rule_set;
    s->choices.start = tree->root->position;
    s->foreign = foreign;
    s->on_hold = false;
    s->bottom = choices_bottom(chosen);
    s->cursor = cursor_new(tree, foreign);
    s->clocks = (clocks){ chosen->time, tree->end->id };
    s->draws = (draws){ 0 };
    storage_begin(&s->storage, tree, false, NULL);
    hooks_allow_moves(&s->hooks);
}

void play_start(session *s, const choices *chosen)
{
    choices c = *chosen;
    bool is_usual = c.opponent == SEAT_COMPUTER && dama_position_equal(&c.start, &c.variant->start);
    c.start = is_usual ? odds_start(c.variant, c.side, c.odds) : c.start;
    ladder_match_player(s, &c);

    game_tree *tree = tree_new(c.variant, c.rule_set, &c.start);
    autofree char *today = s->host.today(s->host.context);
    tags_set(&tree->tags, "Date", today);
    resume_name_players(tree, &c);
    play_begin(s, tree, &c, false);
    /* A script's games count only if it asks for that. */
    if (is_usual && !c.odds && (s->storage.autosaves || c.automatic))
        ladder_rate_for(s, progress_player(&s->progress));
}

void play_announce_start(session *s, bool kept_the_last)
{
    s->on_hold = false;
    field_set(announce(s, "started", NULL), "kept", true_or_none(kept_the_last));
    announce_any_ending(s);
}

bool play_leaves_work(const session *s)
{
    bool waits = is_practising(s);
    const storage *st = waits ? &s->practice.game.storage : &s->storage;
    bool is_edited = (waits ? s->practice.game.foreign : s->foreign) && st->saved != st->changes;
    return st->autosaves && st->kept && !st->failing && (!st->is_over || is_edited);
}

bool play_start_again(session *s, choices next, const json_t *fields, dama_error *err)
{
    bool kept = play_leaves_work(s);
    if (!choices_apply(&next, s->setup, fields, err))
        return false;
    play_start(s, &next);
    play_announce_start(s, kept);
    return true;
}

/* Announces a move from the position in view. `route` is made whole. */
static json_t *announce_move(session *s, const char *kind, const dama_move *move, dama_route *route)
{
    const dama_turn *turn = cursor_turn(&s->cursor);
    dama_route_complete(turn, move, route);
    autofree char *description = words_for_move(turn, move, route);
    autofree char *text =
        strcmp(kind, "hint") == 0
            ? strf(_("Hint: %s."), description)
            : strf(_("%s plays %s."), words_for_side(turn->position.turn), description);
    json_t *event = announce(s, kind, text);
    field_set(event, "move", json_string(dama_move_write(turn, move).text));
    field_set(event, "side", json_string(side_names[turn->position.turn]));
    return event;
}

void play_hint(session *s, const dama_move *move)
{
    s->hint = (dama_route){ 0 };
    s->hint_text = dama_move_write(cursor_turn(&s->cursor), move);
    announce_move(s, "hint", move, &s->hint);
}

/* A try at a reviewed move is reviewed as a game of one move. */
static void judge_any_retry(session *s)
{
    const node *tried = s->cursor.at;
    if (!reviewing_is_try(&s->reviewing, &s->cursor))
        return;
    dama_game *game =
        allocated(dama_game_new(s->choices.variant, s->choices.rule_set, &tried->parent->position));
    if (dama_game_play(game, &tried->move, NULL))
        search_consult(s, LANE_RETRY, JOB_REVIEW, game, NULL);
    dama_game_free(game);
}

/* A move that the line in view already has needs no variation. */
static void branch_if_due(session *s, const dama_move *move)
{
    const node *next = cursor_after(&s->cursor, s->cursor.at);
    if (move_would_branch(s) && !(next && dama_move_equal(&next->move, move))) {
        cursor_branch(&s->cursor, s->cursor.at, NULL, 0);
        play_jumped(s, NULL);
    }
}

json_t *play_move(session *s, dama_move move, const dama_route *route)
{
    cursor *c = &s->cursor;
    dama_route whole = route ? *route : (dama_route){ 0 };
    branch_if_due(s, &move);
    board before = plain_board(s);
    json_t *event = announce_move(s, "moved", &move, &whole);
    field_set(event, "motion", board_motion(&before, &whole, 0));
    add_sound(event, dama_set_any(move.captured) ? "capture" : "move");
    if (move.crowns)
        add_sound(event, "crown");

    size_t nodes = c->tree->last_id;
    bool opens = c->at == c->tree->root && is_computer(s, before.position.turn);
    bool is_played = !c->home && !move_would_branch(s);
    if (is_played || c->home)
        cursor_play(c, &move);
    else
        cursor_show(c, cursor_after(c, c->at));
    leave_position(s);
    storage_note_change(&s->storage, c->tree->last_id != nodes && !opens);

    if (is_played) {
        clocks_press(&s->clocks, c->at, session_now(s));
        if (!s->foreign)
            resume_name_players(c->tree, &s->choices);
        tell_hooks(s, DAMA_ON_MOVE, field_text(event, "move"), field_text(event, "side"));
    }
    judge_any_retry(s);
    announce_any_ending(s);
    return event;
}

bool play_undo(session *s, dama_error *err)
{
    cursor *c = &s->cursor;
    node *target = undo_target(s);
    if (!target)
        return dama_fail(err, "%s", _("there is nothing to undo"));

    if (c->home) {
        cursor_take_back(c);
    } else if (target == c->at) {
        s->clocks.spent = 0;
        cursor_conclude(c, (dama_outcome){ DAMA_ONGOING });
    } else {
        cursor_go_live(c, target);
    }
    storage_note_change(&s->storage, false);
    play_jumped(s, c->home);
    return true;
}

void play_conclude(session *s, dama_outcome outcome)
{
    clocks_run(&s->clocks, NULL, session_now(s));
    cursor_conclude(&s->cursor, outcome);
    leave_position(s);
    storage_note_change(&s->storage, s->foreign);
    announce_any_ending(s);
}
