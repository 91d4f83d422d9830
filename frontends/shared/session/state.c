#include "state.h"

#include "shared/text/i18n.h"
#include "shared/text/json.h"

#include "support/strbuf.h"

#include <dama/private/variant.h>

json_t *announce(session *s, const char *kind, const char *text)
{
    json_t *event =
        json_pack("{ss so*}", "kind", kind, "text", text ? lines_taken(strf("%s", text)) : NULL);
    json_array_append_new(s->events, event);
    return event;
}

double session_now(const session *s)
{
    const remote *r = &s->remote;
    return r->hearing > 0 ? r->hearing : s->host.now(s->host.context) + r->offset;
}

bool is_relayed(const session *s)
{
    return s->choices.opponent == SEAT_REMOTE && s->cursor.tree->outcome.result == DAMA_ONGOING;
}

board plain_board(const session *s)
{
    return (board){ s->choices.variant, s->cursor.at->position, s->bottom };
}

bool is_computer(const session *s, dama_side side)
{
    return choices_seat(&s->choices, side) == SEAT_COMPUTER && !s->cursor.home;
}

bool is_ongoing(const session *s, dama_error *err)
{
    return dama_game_outcome(s->cursor.game).result == DAMA_ONGOING ||
           dama_fail(err, "%s", _("the game is over"));
}

bool move_would_branch(const session *s)
{
    const cursor *c = &s->cursor;
    bool is_studied =
        s->analysis.on || s->reviewing.last || (s->foreign && s->choices.opponent == SEAT_PERSON);
    bool is_finished = !c->keeps_end && c->tree->outcome.result != DAMA_ONGOING;
    return !c->home && c->at != c->live && (is_studied || is_finished);
}

bool may_move(const session *s, dama_error *err)
{
    if (!dama_variant_is_sound(s->choices.variant, err))
        return false;
    const exercise *e = &s->practice.exercise;
    if (is_practising(s) && e->phase != PHASE_DONE)
        return s->purpose != FOR_EXERCISE || dama_fail(err, "%s", _("it is the computer's turn"));
    if (e->kind == EXERCISE_LESSON)
        return dama_fail(err, "%s", _("this exercise is over"));
    if (is_relayed(s))
        return may_conclude(s, err) &&
               ((s->remote.seat >= 0 && s->cursor.at->position.turn == s->choices.side) ||
                dama_fail(err, "%s", _("it is not your turn")));
    return is_ongoing(s, err) &&
           (!is_computer(s, s->cursor.at->position.turn) || move_would_branch(s) ||
            dama_fail(err, "%s", _("it is the computer's turn")));
}

bool may_conclude(const session *s, dama_error *err)
{
    if (s->cursor.home)
        return dama_fail(err, "%s", _("return to the game first"));
    if (!cursor_is_live(&s->cursor))
        return dama_fail(err, "%s", _("go to the last move first"));
    return is_ongoing(s, err);
}

bool may_claim_draw(const session *s, dama_error *err)
{
    return may_conclude(s, err) &&
           (draw_may_be_claimed(s->cursor.game) ||
            dama_fail(err, _("this position has not stood %d times"), CLAIMED_REPETITIONS));
}

bool follows_a_move(const session *s, dama_error *err)
{
    return s->cursor.at->parent || dama_fail(err, "%s", _("this is the start of the game"));
}

bool is_in_variation(const session *s, dama_error *err)
{
    return s->cursor.home || dama_fail(err, "%s", _("no variation is being tried"));
}

bool is_offered(const session *s, dama_error *err)
{
    return s->draws.offer || dama_fail(err, "%s", _("no draw has been offered"));
}

/* Resigning, agreeing to a draw or running out of time is taken back before any move is. */
static bool undoes_result(const session *s)
{
    return !s->cursor.home && !s->cursor.keeps_end && game_is_concluded(s->cursor.game);
}

node *undo_target(const session *s)
{
    node *n = undoes_result(s) ? s->cursor.at : s->cursor.at->parent;
    while (n && n != s->cursor.at && is_computer(s, n->position.turn))
        n = n->parent;
    return n;
}

node *redo_target(const session *s)
{
    node *n = cursor_after(&s->cursor, s->cursor.at);
    while (n && n != s->cursor.tip && is_computer(s, n->position.turn))
        n = cursor_after(&s->cursor, n);
    return n;
}

bool is_practising(const session *s)
{
    return s->practice.series != SERIES_NONE;
}

void swap_waiting_game(session *s)
{
    waiting_game other = s->practice.game;
    s->practice.game =
        (waiting_game){ s->choices, s->usual, s->foreign,   s->bottom,  s->cursor, s->edits,
                        s->clocks,  s->draws, s->reviewing, s->storage, s->fits };
    s->choices = other.choices;
    s->usual = other.usual;
    s->foreign = other.foreign;
    s->bottom = other.bottom;
    s->cursor = other.cursor;
    s->edits = other.edits;
    s->clocks = other.clocks;
    s->draws = other.draws;
    s->reviewing = other.reviewing;
    s->storage = other.storage;
    s->fits = other.fits;
}

void restore_waiting_game(session *s)
{
    if (is_practising(s)) {
        cursor_free(&s->cursor);
        swap_waiting_game(s);
    }
    exercise_free(&s->practice.exercise);
    free(s->practice.puzzles.items);
    s->practice = (practice){ 0 };
}

choices next_choices(const session *s)
{
    choices next = s->choices;
    if (s->foreign && next.opponent == SEAT_PERSON) {
        next.opponent = s->usual.opponent;
        next.side = s->usual.side;
        next.time = s->usual.time;
        next.automatic = s->usual.automatic;
        next.odds = s->usual.odds;
    }
    if (next.opponent == SEAT_REMOTE)
        next.opponent = SEAT_COMPUTER;
    next.start = next.variant->start;
    next.seed += !s->on_hold; /* so that games differ, and yet --seed replays them all */
    return next;
}
