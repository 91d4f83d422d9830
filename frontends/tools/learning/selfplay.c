#include "learning.h"

#include <inttypes.h>

enum {
    USUAL_GAMES = 10000
};

static bool proceed(void *context, const selfplay_tally *tally)
{
    learner *who = context;
    size_t games = option_number(who->task->options, "games", USUAL_GAMES);
    progress_show(&who->line, "%zu of %zu games, %.0f positions a second, %.0f s to go",
                  tally->games, games, (double)tally->positions / (clock_now() - who->started),
                  seconds_to_go(who, games - tally->games));
    return !interrupt_pending(NULL);
}

static bool play(const task *t, learner *who)
{
    selfplay_tally tally;
    selfplay_plan plan = games_of(who, 1);
    plan.path = t->options->words[1];
    plan.games = option_number(t->options, "games", USUAL_GAMES);
    plan.proceed = proceed;
    plan.context = who;
    if (!selfplay(&plan, &tally, t->err))
        return false;

    double seconds = clock_now() - who->started;
    progress_clear(&who->line);
    if (t->json)
        print_json(json_pack("{so sI sI sI sf so}", "path", json_text(plan.path), "games",
                             (json_int_t)tally.games, "new_games", (json_int_t)tally.new_games,
                             "positions", (json_int_t)tally.positions, "seconds", seconds, "seed",
                             json_seed(plan.seed)));
    else
        printf("%s has %zu games. Added %zu, with %zu positions, in %.1f s from seed %" PRIu64
               ".\n",
               plan.path, tally.games, tally.new_games, tally.positions, seconds, plan.seed);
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
    "selfplay", "FILE", "Play quick games against itself to train on, until FILE has --games",
    flags,      run,
};
