#include "searches.h"

static void start_job(session *s, lane which, job *work)
{
    work->seed = s->choices.seed;
    work->threads = s->options->threads;
    s->running[which] = true;
    s->host.start(s->host.context, which, s->setup, work);
}

/* A search against the clock cannot wait for the tables, so they are built beside it. */
void search_start(session *s, lane which, job_kind kind, const dama_game *game,
                  const dama_level *level, budget time)
{
    job *work = job_new(kind, s->setup, game, level);
    if (kind == JOB_ANALYSIS && s->analysis.seconds > 0)
        work->limits = (dama_limits){ .seconds = s->analysis.seconds };
    work->time = time = dama_budget_within(time, &work->limits);
    start_job(s, which, work);
    if (isfinite(time.hard) && !s->running[LANE_TABLES] &&
        dama_tablebase_wanted(level->tablebase, game))
        start_job(s, LANE_TABLES, job_new(JOB_TABLES, s->setup, game, level));
}

bool search_consult(session *s, lane which, job_kind kind, const dama_game *game, dama_error *err)
{
    const dama_level *level = dama_setup_analyst(s->setup, s->choices.variant, NULL, err);
    if (level)
        search_start(s, which, kind, game ? game : s->cursor.game, level, UNLIMITED_BUDGET);
    return level != NULL;
}

void search_for_move(session *s)
{
    const node *at = s->cursor.at;
    budget share = UNLIMITED_BUDGET;
    if (s->choices.time.seconds) {
        double left = clocks_left(&s->clocks, at, at->position.turn, session_now(s));
        double increment = s->choices.time.increment; /* which here comes after the move */
        share = dama_budget_for((game_clock){ left - increment, increment });
    }
    search_start(s, LANE_PLAY, JOB_SEARCH, s->cursor.game, s->choices.level, share);
    s->purpose = FOR_MOVE;
}

void search_follow_analysis(session *s)
{
    dama_error err = { "" };
    analysis *a = &s->analysis;
    if (!a->on || a->begun || s->purpose == FOR_MOVE || !is_ongoing(s, NULL))
        return;
    a->on = a->begun = search_consult(s, LANE_ANALYSIS, JOB_ANALYSIS, NULL, &err);
    if (!a->on)
        announce(s, "error", err.message);
}

void search_cancel(session *s, lane which)
{
    if (s->running[which])
        s->host.cancel(s->host.context, which);
    s->running[which] = false;
    if (which == LANE_PLAY)
        s->purpose = FOR_NOTHING;
}

void search_end_review(session *s)
{
    search_cancel(s, LANE_REVIEW);
    search_cancel(s, LANE_RETRY);
    reviewing_clear(&s->reviewing);
}
