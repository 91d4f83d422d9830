#include "job.h"

#include "support/memory.h"

#include <dama/private/choose.h>
#include <dama/private/setup.h>

#include <string.h>

job *job_new(job_kind kind, const dama_setup *setup, const dama_game *game, const dama_level *level)
{
    const dama_variant *variant = dama_game_variant(game);
    size_t plies = dama_game_ply(game);
    job *work = allocated(malloc(sizeof *work + plies * sizeof *work->moves));
    *work = (job){ kind, .limits = level->limits, .rule_set = dama_game_rule_set(game),
                   .start = dama_game_at(game, 0)->position, .plies = plies };
    work->time = dama_budget_within(UNLIMITED_BUDGET, &level->limits);

    while (dama_setup_variant_at(setup, work->variant) != variant)
        work->variant++;
    while (strcmp(dama_setup_level_at(setup, variant, work->level)->name, level->name) != 0)
        work->level++;
    for (size_t ply = 0; ply < plies; ply++)
        work->moves[ply] = dama_game_at(game, ply + 1)->move;
    return work;
}

typedef struct run {
    job_runner *runner;
    const job *work;
    const dama_level *level;
    dama_game *game;
    dama_line depth[ANALYSIS_LINES]; /* those of the depth in hand */
    job_report report;
} run;

static bool is_interrupted(void *context)
{
    const job_runner *runner = ((const run *)context)->runner;
    return runner->interrupted(runner->context);
}

/* Lines are passed on a depth at a time, or one move could be listed twice. One that is searched
 * later can turn out better. */
static void on_line(void *context, const dama_line *line)
{
    run *r = context;
    size_t count = (size_t)line->rank, place = count - 1;
    for (; place > 0 && r->depth[place - 1].score < line->score; place--)
        r->depth[place] = r->depth[place - 1];
    r->depth[place] = *line;
    if (count < ANALYSIS_LINES && count < dama_game_turn(r->game)->legal.count)
        return;

    memcpy(r->report.lines, r->depth, sizeof r->depth);
    r->report.count = count;
    r->runner->report(r->runner->context, &r->report);
}

static void on_progress(void *context, size_t done, size_t total)
{
    run *r = context;
    r->report.percent = (int)(100 * done / total);
    r->runner->report(r->runner->context, &r->report);
}

static dama_engine *engine_for(const run *r)
{
    job_runner *runner = r->runner;
    if (runner->level != r->level) {
        dama_level adjusted = *r->level;
        adjusted.threads = r->work->threads ? r->work->threads : adjusted.threads;
        job_runner_clear(runner);
        runner->engine = allocated(dama_engine_new(dama_game_variant(r->game), &adjusted));
        runner->level = r->level;
    }
    return runner->engine;
}

static bool search(run *r)
{
    bool analyses = r->work->kind == JOB_ANALYSIS;
    dama_request request = { .seed = r->work->seed,
                             .analyse = analyses,
                             .lines = analyses ? ANALYSIS_LINES : 0,
                             .limits = &r->work->limits,
                             .interrupted = is_interrupted,
                             .report = analyses ? on_line : NULL,
                             .context = r };
    dama_line best;
    move_timer timer = { r->work->time };
    if (!dama_engine_search_timed(engine_for(r), r->game, &request, &timer, &best, &r->report.err))
        return false;
    const char *remark = dama_engine_note(r->runner->engine, &r->report.script_failed);
    if (remark)
        dama_fail(&r->report.err, "%s", remark);
    if (r->report.count == 0) {
        r->report.lines[0] = best;
        r->report.count = 1;
    }
    return true;
}

static bool carry_out(run *r)
{
    const job *work = r->work;
    for (size_t ply = 0; ply < work->plies; ply++)
        if (!dama_game_play(r->game, &work->moves[ply], &r->report.err))
            return false;
    /* A search without a time limit waits for the tables, so that its answer can be repeated. */
    if (dama_tablebase_wanted(r->level->tablebase, r->game) &&
        (work->kind == JOB_TABLES || isinf(work->time.hard)))
        dama_tablebase_prepare(r->level->tablebase, work->rule_set, is_interrupted, r);
    if (work->kind == JOB_TABLES)
        return true;
    if (work->kind != JOB_REVIEW)
        return search(r);

    review_request request = { work->seed, is_interrupted, on_progress, r };
    r->report.review = review_game(r->game, r->level, &request, &r->report.err);
    return r->report.review != NULL;
}

void job_run(job_runner *runner, const job *work)
{
    const dama_variant *variant = dama_setup_variant_at(runner->setup, work->variant);
    run r = { runner, work, dama_setup_level_at(runner->setup, variant, work->level),
              allocated(dama_game_new(variant, work->rule_set, &work->start)) };
    r.report.failed = !carry_out(&r);
    r.report.stopped = r.report.failed && is_interrupted(&r);
    r.report.done = true;
    dama_game_free(r.game);
    runner->report(runner->context, &r.report);
}

void job_runner_clear(job_runner *runner)
{
    dama_engine_free(runner->engine);
    runner->engine = NULL;
    runner->level = NULL;
}
