/* Analysis that follows the position in view. */
#include "state.h"

#include <math.h>
#include <stdlib.h>

enum {
    TELLING_LEAD = 150 /* a score that fills three quarters of the bar */
};

double white_share(int score, dama_side side)
{
    int for_white = side == DAMA_WHITE ? score : -score;
    if (abs(score) > REVIEW_GREATEST_ESTIMATE)
        return for_white > 0;
    return 0.5 + 0.48 * atan((double)for_white / TELLING_LEAD) / M_PI_2;
}

static bool is_stopped(void *context)
{
    const analyst *a = context;
    return a->thread.stop;
}

/* Lines are passed on a depth at a time, or one move could be listed twice. One that is searched
 * later can turn out better. */
static void on_line(void *context, const dama_line *line)
{
    analyst *a = context;
    size_t place = (size_t)line->rank - 1;
    for (; place > 0 && a->draft.lines[place - 1].score < line->score; place--)
        a->draft.lines[place] = a->draft.lines[place - 1];
    a->draft.lines[place] = *line;
    a->draft.count = (size_t)line->rank;
    if (line->rank < ANALYSIS_LINES && a->draft.count < dama_game_turn(a->game)->legal.count)
        return;

    pthread_mutex_lock(&a->lock);
    a->found = a->draft;
    pthread_mutex_unlock(&a->lock);
    background_report(&a->thread);
}

static void analyse(void *context)
{
    analyst *a = context;
    dama_request request = { .analyse = true,
                             .lines = ANALYSIS_LINES,
                             .limits =
                                 a->seconds > 0 ? &(dama_limits){ .seconds = a->seconds } : NULL,
                             .interrupted = is_stopped,
                             .report = on_line,
                             .context = a };
    dama_line best;
    a->succeeded = dama_engine_search(a->engine, a->game, &request, &best, &a->err);
    if (a->succeeded && a->found.count == 0) { /* it ended before the first depth did */
        pthread_mutex_lock(&a->lock);
        a->found = (analysis){ .count = 1, .lines = { best } };
        pthread_mutex_unlock(&a->lock);
    }
}

void analysis_forget(controller *c)
{
    analyst *a = &c->analyst;
    background_cancel(&a->thread);
    dama_game_free(a->game);
    a->game = NULL;
    a->found = a->shown = (analysis){ 0 };
}

void analysis_release(controller *c)
{
    analysis_forget(c);
    dama_engine_free(c->analyst.engine);
    c->analyst.engine = NULL;
}

static void give_up(controller *c, const char *why)
{
    announce(c, EVENT_ERROR, why);
    controller_stop_analysing(c);
}

void analysis_follow(controller *c)
{
    analyst *a = &c->analyst;
    if (!a->on || a->game || c->job == JOB_MOVE || !is_ongoing(c, NULL))
        return;

    dama_error err = { "" };
    const dama_level *level = hint_level(c, &err);
    if (!level) {
        give_up(c, err.message);
        return;
    }
    if (!a->engine)
        a->engine = new_engine(c, level);
    a->game = dama_game_copy(c->game);
    a->shown.running = a->engine && a->game && background_start(&a->thread, analyse, a);
    if (!a->shown.running)
        give_up(c, "there is not enough memory to analyse");
}

void analysis_poll(controller *c)
{
    analyst *a = &c->analyst;
    if (!a->thread.busy)
        return;
    if (a->thread.done)
        background_finish(&a->thread);

    pthread_mutex_lock(&a->lock);
    a->shown = a->found;
    pthread_mutex_unlock(&a->lock);
    a->shown.running = a->thread.busy;
    if (!a->thread.busy && !a->succeeded)
        give_up(c, a->err.message);
}

void controller_analyse(controller *c, double seconds)
{
    analysis_forget(c);
    c->analyst.on = true;
    c->analyst.seconds = seconds;
    analysis_follow(c);
}

void controller_stop_analysing(controller *c)
{
    analysis_release(c);
    c->analyst.on = false;
}

const analysis *controller_analysis(const controller *c)
{
    return c->analyst.on ? &c->analyst.shown : NULL;
}
