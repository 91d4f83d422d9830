#include "learning.h"

#include "native/interrupt.h"
#include "training/selfplay.h"

#include "support/clock.h"

#include <inttypes.h>

enum {
    USUAL_GAMES = 10000
};

typedef struct watch {
    size_t games;
    double started;
    progress_line line;
} watch;

static bool proceed(void *context, const selfplay_tally *tally)
{
    watch *w = context;
    double seconds = clock_now() - w->started;
    progress_show(&w->line, "%zu of %zu games, %.0f positions a second, %.0f s to go", tally->games,
                  w->games, (double)tally->positions / seconds,
                  seconds * (double)(w->games - tally->games) / (double)tally->new_games);
    return !interrupt_pending(NULL);
}

static void report(const task *t, const selfplay_plan *plan, const selfplay_tally *tally,
                   double seconds)
{
    if (t->json)
        print_json(json_pack("{so sI sI sI sf so}", "path", json_text(plan->path), "games",
                             (json_int_t)tally->games, "new_games", (json_int_t)tally->new_games,
                             "positions", (json_int_t)tally->positions, "seconds", seconds, "seed",
                             json_seed(plan->seed)));
    else
        printf("%s has %zu games. Added %zu, with %zu positions, in %.1f s from seed %" PRIu64
               ".\n",
               plan->path, tally->games, tally->new_games, tally->positions, seconds, plan->seed);
}

static bool play(const task *t, const learner *who)
{
    const options *o = t->options;
    watch w = { option_number(o, "games", USUAL_GAMES), clock_now() };
    selfplay_tally tally;
    selfplay_plan plan = {
        .rules = &who->rules,
        .rule_set = (dama_rule_set)option_number(o, "rules", DAMA_TOURNAMENT),
        .level = &who->level,
        .path = o->words[1],
        .seed = options_seed(o),
        .games = w.games,
        .jobs = (int)option_number(o, "jobs", 1),
        .proceed = proceed,
        .context = &w,
    };
    interrupt_hold(true);
    bool played = selfplay(&plan, &tally, t->err);
    progress_clear(&w.line);
    if (!played)
        return false;
    report(t, &plan, &tally, clock_now() - w.started);
    return tally.games >= plan.games || dama_fail(t->err, "interrupted; the same command goes on");
}

static bool run(const task *t)
{
    return task_with_learner(t, play);
}

static const flag flags[] = {
    VARIANT_FLAG,
    RULES_FLAG("tournament"),
    { "level", "NAME", "the level that plays the games" },
    DEPTH_FLAG,
    NODES_FLAG,
    { "games", "N", "how many games the file is to hold (10000)", TAKES_NUMBER, 1, 10000000 },
    { "jobs", "N", "how many games at a time (1)", TAKES_NUMBER, 1, DAMA_MAX_THREADS },
    SEED_FLAG,
    { "from", "FILE", "the weights file to play with" },
    JSON_FLAG,
    { 0 },
};

const tool selfplay_tool = {
    "selfplay",      "FILE", "Play quick games against itself to train on, until FILE has --games",
    flags,           run,    .least_words = 1,
    .most_words = 1,
};
