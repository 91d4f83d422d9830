#include "exercising.h"

#include "play.h"
#include "practice_view.h"
#include "schedule.h"
#include "searches.h"

#include "shared/text/i18n.h"
#include "shared/text/json.h"

#include "support/memory.h"
#include "support/strbuf.h"

/* Seconds for the eye to take in the last move. */
#define PAUSE 0.5
#define PAUSE_TO_RETRACT 0.9

static void set_game_aside(session *s)
{
    clocks_run(&s->clocks, NULL, session_now(s));
    if (s->storage.autosaves && s->storage.kept && s->choices.time.seconds)
        play_autosave(s);
    if (!s->reviewing.made)
        search_end_review(s);
    hooks_clear(&s->hooks);
    choices usual = next_choices(s);
    swap_waiting_game(s);
    s->choices = s->practice.game.choices;
    s->usual = usual;
    s->choices.opponent = SEAT_PERSON;
    s->choices.time = (time_control){ 0 };
    s->foreign = true;
}

static game_tree *tree_for(const session *s, const exercise *e)
{
    game_tree *tree = tree_new(e->variant, DAMA_STANDARD, &e->start);
    tree->root->half = e->half;
    for (dama_side side = DAMA_WHITE; side <= DAMA_BLACK; side++) {
        const char *name = e->kind == EXERCISE_GUESS
                               ? tree_player(s->practice.game.cursor.tree, side)
                           : side == e->side ? _("You")
                                             : NULL;
        tags_set(&tree->tags, side == DAMA_WHITE ? "White" : "Black", name);
    }
    return tree;
}

void exercising_begin(session *s, series from, exercise e)
{
    practice *p = &s->practice;
    if (!is_practising(s))
        set_game_aside(s);
    cursor_free(&s->cursor);
    exercise_free(&p->exercise);
    p->series = from;
    p->exercise = e;
    p->pause_ends = 0;
    p->is_recorded = false;
    p->rating_before = e.difficulty ? progress_rating(&s->progress, e.variant).level : 0;

    s->cursor = cursor_new(tree_for(s, &e), false);
    s->choices.side = s->bottom = e.side;
    s->analysis.on = false; /* these two would give the answer away */
    explorer_close(&s->explorer);
    play_jumped(s, NULL);
    field_set(exercising_report(s), "begins", json_true());
}

void exercising_end(session *s)
{
    restore_waiting_game(s);
    play_jumped(s, s->cursor.home);
}

/* A miss counts at once, or leaving would be a way out of it. */
static void record_result(session *s)
{
    practice *p = &s->practice;
    const exercise *e = &p->exercise;
    if (p->is_recorded || e->kind > EXERCISE_MISTAKE || !(e->missed || e->phase == PHASE_DONE))
        return;
    p->is_recorded = true;
    p->streak = e->missed ? 0 : p->streak + 1;
    if (e->difficulty && !e->is_repeat)
        progress_add_result(&s->progress, e->variant, "puzzle", e->difficulty, !e->missed);
    if (e->missed)
        schedule_again(&s->progress, e);
    else
        schedule_forget(&s->progress, e);
}

json_t *exercising_report(session *s)
{
    const exercise *e = &s->practice.exercise;
    bool solved = e->phase == PHASE_DONE && e->feedback.is_praise;
    record_result(s);
    s->practice.mistakes_left = schedule_mistakes(&s->progress, e->variant);
    autofree char *text = practice_in_words(s);
    json_t *event = announce(s, "exercise", text);
    field_set(event, "solved", true_or_none(solved));
    if (solved || e->phase == PHASE_REFUTING)
        field_set(event, "sounds", json_pack("[s]", solved ? "win" : "refusal"));
    return event;
}

static size_t plies_played(const session *s)
{
    return node_ply(s->cursor.live);
}

void exercising_retract(session *s)
{
    cursor *c = &s->cursor;
    exercise *e = &s->practice.exercise;
    if (plies_played(s) == e->played)
        return;
    while (plies_played(s) > e->played)
        cursor_cut(c);
    exercise_resume(e);
    s->practice.pause_ends = 0;
    play_jumped(s, NULL);
}

static void ask_for_judgement(session *s)
{
    const node *tried = s->cursor.live;
    dama_error err = { "" };
    const dama_level *level = dama_setup_level(s->setup, s->choices.variant, "practice", &err);
    dama_game *game =
        allocated(dama_game_new(s->choices.variant, DAMA_STANDARD, &tried->parent->position));
    if (level && dama_game_play(game, &tried->move, &err)) {
        search_start(s, LANE_PLAY, JOB_REVIEW, game, level, UNLIMITED_BUDGET);
        s->purpose = FOR_EXERCISE;
    } else {
        exercising_hear(s, &(job_report){ .done = true, .failed = true, .err = err });
    }
    dama_game_free(game);
}

void exercising_hear(session *s, const job_report *report)
{
    if (!report->done)
        return;
    s->running[LANE_PLAY] = false;
    s->purpose = FOR_NOTHING;
    if (report->failed && !report->stopped)
        announce(s, "error", report->err.message);
    if (report->failed)
        exercising_retract(s);
    else
        exercise_judge(&s->practice.exercise, s->cursor.live, report->review);
    free(report->review);
    exercising_report(s);
}

static const dama_move *reply_due(const session *s)
{
    return exercise_reply(&s->practice.exercise, cursor_turn(&s->cursor), plies_played(s));
}

static void take_next_step(session *s)
{
    exercise *e = &s->practice.exercise;
    s->practice.pause_ends = 0;
    s->purpose = FOR_NOTHING;
    if (e->phase == PHASE_RETRACTING) {
        exercising_retract(s);
        return;
    }
    play_move(s, *reply_due(s), NULL);
    exercise_replied(e, plies_played(s));
    if (e->phase == PHASE_DONE)
        exercising_report(s);
}

static void take_try(session *s)
{
    exercise *e = &s->practice.exercise;
    exercise_try(e, s->cursor.live);
    record_result(s);
    if (e->phase != PHASE_JUDGING)
        exercising_report(s);
}

void exercising_carry_on(session *s)
{
    practice *p = &s->practice;
    const exercise *e = &p->exercise;
    double now = session_now(s);
    if (e->phase == PHASE_ASKING && plies_played(s) > e->played)
        take_try(s);
    if (e->phase == PHASE_JUDGING && !s->running[LANE_PLAY])
        ask_for_judgement(s);
    if (p->pause_ends > 0 && p->pause_ends <= now)
        take_next_step(s);
    if (e->phase != PHASE_RETRACTING && !reply_due(s))
        return;
    if (p->pause_ends <= 0)
        p->pause_ends = now + (e->phase == PHASE_RETRACTING ? PAUSE_TO_RETRACT : PAUSE);
    s->purpose = FOR_EXERCISE;
    s->host.set_timer(s->host.context, p->pause_ends - now);
}

/* Between friends at one board, both sides are the player's. In someone else's game, neither. */
static bool is_own_side(const session *s, dama_side side)
{
    return s->choices.opponent == SEAT_PERSON ? !s->foreign
                                              : side == s->choices.side && s->remote.seat >= 0;
}

void exercising_keep_mistakes(session *s)
{
    const review *r = s->reviewing.made;
    const node *played = s->reviewing.last;
    size_t kept = 0;
    for (size_t ply = r->plies; ply--; played = played->parent) {
        const review_move *judged = &r->moves[ply];
        if (judged->verdict < REVIEW_MISTAKE || !judged->better.length ||
            !is_own_side(s, judged->side))
            continue;
        exercise e = exercise_of_mistake(s->choices.variant, played, judged);
        schedule_again(&s->progress, &e);
        exercise_free(&e);
        kept++;
    }
    autofree char *text = strf(PLURAL("%zu mistake is kept for you to practise.",
                                      "%zu mistakes are kept for you to practise.", kept),
                               kept);
    if (kept)
        announce(s, "message", text);
}
