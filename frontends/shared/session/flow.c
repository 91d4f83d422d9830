#include "flow.h"

#include "ladder.h"
#include "play.h"
#include "remote.h"
#include "scripting.h"
#include "searches.h"

#include "shared/text/i18n.h"

#include <math.h>

enum {
    PAUSES_IN_A_CLOCK = 100 /* so that pausing never loses on time */
};

/* Only the relay's time counts for a friend elsewhere, so it is asked to stamp something. */
void flow_check_clock(session *s)
{
    const node *live = s->cursor.live;
    if (!s->clocks.running ||
        clocks_left(&s->clocks, live, live->position.turn, session_now(s)) > 0)
        return;
    if (!is_relayed(s))
        play_conclude(s, dama_win_for(dama_opponent(live->position.turn), DAMA_OUT_OF_TIME));
    else if (s->remote.seat >= 0)
        remote_say(s, "flag", NULL);
}

static void take_answer(session *s, purpose why, const dama_line *line)
{
    int score = is_computer(s, s->cursor.at->position.turn) ? line->score : -line->score;
    if (why == FOR_MOVE) {
        play_move(s, line->moves[0], NULL);
        if (is_ongoing(s, NULL) &&
            draws_computer_offers(&s->draws, s->cursor.game, score, line->verdict))
            announce(s, "offer", s->draws.offer);
    } else if (why == FOR_HINT) {
        play_hint(s, line->moves);
    } else if (why == FOR_SCRIPT) {
        scripting_resume(s, line);
    } else if (draws_computer_accepts(s->cursor.game, score, line->verdict)) {
        play_conclude(s, (dama_outcome){ DAMA_DRAW, DAMA_AGREEMENT });
    } else {
        announce(s, "message", _("The computer declines the draw."));
    }
}

static void take_failure(session *s, lane which, const job_report *report)
{
    if (report->stopped)
        announce(s, "message", _("The review was stopped."));
    else
        announce(s, "error", report->err.message);
    if (which == LANE_PLAY) {
        s->purpose = FOR_NOTHING;
        s->stalled = true;
    }
    if (which == LANE_ANALYSIS)
        s->analysis.on = false;
    if (which == LANE_REVIEW)
        search_end_review(s);
}

static void pass_on_table_notes(session *s)
{
    dama_tablebase *tablebase = dama_setup_tablebase(s->setup, s->choices.variant);
    for (const char *text = NULL; (text = dama_tablebase_take_note(tablebase));)
        announce(s, "warning", text);
}

void flow_hear(session *s, lane which, const job_report *report)
{
    s->running[which] = !report->done;
    pass_on_table_notes(s);
    if (!report->failed && *report->err.message)
        announce(s, report->script_failed ? "error" : "message", report->err.message);
    if (report->failed) {
        take_failure(s, which, report);
    } else if (which == LANE_PLAY) {
        purpose why = s->purpose;
        s->purpose = FOR_NOTHING;
        take_answer(s, why, report->lines);
    } else if (which == LANE_ANALYSIS) {
        analysis_take(&s->analysis, report);
    } else if (which == LANE_REVIEW) {
        s->reviewing.percent = report->percent;
        s->reviewing.made = report->review;
        if (report->done)
            announce(s, "reviewed", NULL);
    } else if (which == LANE_RETRY && report->done) {
        reviewing_judge(&s->reviewing, &s->cursor, report->review);
        free(report->review);
        storage_note_change(&s->storage, false); /* it may have added the refutation */
        announce(s, "judged", s->reviewing.judgement);
    } else if (which == LANE_TABLES && s->running[LANE_ANALYSIS]) {
        s->analysis.begun = false; /* a search takes tables up only when it starts */
    }
}

/* The clock of the side to move runs from the first move on. The timer is for its next second. */
static void follow_clocks(session *s, bool playing)
{
    const node *live = s->cursor.live;
    double now = session_now(s);
    bool runs = is_relayed(s) ? remote_clocks_run(s) : playing && live->parent;
    clocks_run(&s->clocks, runs ? live : NULL, now);
    if (!s->clocks.running)
        return;
    double left = clocks_left(&s->clocks, live, live->position.turn, now);
    s->host.set_timer(s->host.context, left > 0 || !is_relayed(s) ? fmod(left, 1) : 1);
}

static double pause_before_move(const session *s)
{
    const node *at = s->cursor.at;
    double pause = s->paced ? s->choices.level->pause : 0;
    if (s->choices.time.seconds)
        pause = fmin(pause, clocks_left(&s->clocks, at, at->position.turn, session_now(s)) /
                                PAUSES_IN_A_CLOCK);
    return cursor_turn(&s->cursor)->legal.count > 1 ? pause : pause / 2;
}

/* A reply that came at once would hide the player's own move, and feel like a machine's. */
static void move_in_time(session *s)
{
    if (s->purpose == FOR_NOTHING) {
        s->purpose = FOR_MOVE;
        s->move_at = session_now(s) + pause_before_move(s);
    }
    if (s->purpose != FOR_MOVE || s->running[LANE_PLAY])
        return;
    double wait = s->move_at - session_now(s);
    if (wait > 0)
        s->host.set_timer(s->host.context, fmin(wait, 1)); /* a clock ticks on it too */
    else
        search_for_move(s);
}

void flow_carry_on(session *s)
{
    if (!s->cursor.tree || s->on_hold)
        return;
    scripting_run_hooks(s);
    ladder_follow(s);
    if (s->reviewing.last != s->cursor.tree->end)
        search_end_review(s);

    bool playing = cursor_is_live(&s->cursor) && is_ongoing(s, NULL);
    follow_clocks(s, playing);
    if (storage_is_due(&s->storage))
        play_autosave(s);
    if (playing && !s->stalled && is_computer(s, s->cursor.at->position.turn))
        move_in_time(s);
    search_follow_analysis(s);
}
