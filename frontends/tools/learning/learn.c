#include "learning.h"

#include "tools/match/elo.h"

#include "support/memory.h"

enum {
    USUAL_SECONDS = 600
};

static void print_generation(learner *who, const learn_progress *p)
{
    const selfplay_tally *match = &p->match;
    sample games = { 0 };
    for (size_t i = 0; i < match->games; i++)
        sample_add(&games, 1, i < match->wins ? 1 : i < match->wins + match->losses ? 0 : 0.5);
    estimate e = sample_estimate(&games);

    progress_clear(&who->line);
    if (who->task->json)
        print_json(json_pack("{sI sI so so so so sf}", "generation", (json_int_t)p->generations,
                             "positions", (json_int_t)p->positions, "elo", json_finite(e.elo),
                             "elo_low", json_finite(e.elo_low), "elo_high", json_finite(e.elo_high),
                             "held_out_loss", json_finite(p->held_out_loss), "seconds",
                             p->seconds));
    else
        printf("generation %zu: %+.0f Elo (%+.0f to %+.0f) in %zu games; %zu positions so far, "
               "%.0f s\n",
               p->generations, e.elo, e.elo_low, e.elo_high, p->match.games, p->positions,
               p->seconds);
    fflush(stdout);
}

static bool proceed(void *context, const learn_progress *p)
{
    static const char *const doings[] = { [LEARN_PLAYING] = "playing",
                                          [LEARN_TRAINING] = "training",
                                          [LEARN_MATCH] = "playing its former self" };
    learner *who = context;
    if (p->stage == LEARN_MEASURED)
        print_generation(who, p);
    else
        progress_show(&who->line, "%.0f of %.0f s: %s", p->seconds,
                      option_seconds(who->task->options, "budget", USUAL_SECONDS),
                      doings[p->stage]);
    return !interrupt_pending(NULL);
}

static bool conclude(const task *t, const learn_progress *p, const char *path)
{
    const selfplay_tally *match = &p->match;
    size_t draws = match->games - match->wins - match->losses;
    if (t->json)
        print_json(json_pack("{sI sI sI sI so}", "games", (json_int_t)match->games, "wins",
                             (json_int_t)match->wins, "draws", (json_int_t)draws, "losses",
                             (json_int_t)match->losses, "path",
                             json_text(p->written ? path : NULL)));
    else
        printf("Against its former self, in %zu quick games: +%zu =%zu -%zu\n", match->games,
               match->wins, draws, match->losses);
    if (p->written && !t->json)
        printf("Wrote %s\n", path);
    return p->written || dama_fail(t->err,
                                   "it plays no better yet, so %s was not written; the same "
                                   "command goes on from %s" WORK_EXTENSION,
                                   path, path);
}

/* The weights to beat are those that the result would take the place of. */
static dama_level rival_for(const task *t, const learner *who, const dama_network *at_output)
{
    const dama_level *master = dama_setup_level(t->setup, who->rules.variant, "master", NULL);
    dama_level rival = who->level;
    if (at_output)
        level_adopt(&rival, at_output);
    else if (!option_given(t->options, "output") && master && master->weights.network)
        level_adopt(&rival, master->weights.network);
    return rival;
}

static bool teach(const task *t, learner *who)
{
    const options *o = t->options;
    autofree char *usual = allocated(dama_user_weights_path(who->rules.variant));
    learn_plan plan = {
        .games = games_of(who, dama_cores()),
        .keeps_limits = option_given(o, "depth") || option_given(o, "nodes"),
        .keeps_width = option_given(o, "width"),
        .output = option_given(o, "output") ? option_text(o, "output") : usual,
        .seconds = option_seconds(o, "budget", USUAL_SECONDS),
        .width = option_number(o, "width", USUAL_WIDTH),
        .proceed = proceed,
        .context = who,
    };
    dama_network *at_output = NULL;
    bool replaces = false;
    if (!option_given(o, "output") && !*usual)
        return dama_fail(t->err, "there is no folder for your data; give --output FILE");
    if (!check_output(plan.output, who, &replaces, t->err) ||
        (replaces && !(at_output = dama_network_load(plan.output, who->rules.variant, t->err))))
        return false;

    learn_progress progress;
    dama_level rival = rival_for(t, who, at_output);
    plan.games.rival = &rival;
    if (plan.keeps_width)
        who->level.weights.network = NULL;
    else if (!who->network)
        plan.games.level = &rival;
    bool learned = learn(&plan, &progress, t->err);
    dama_network_free(at_output);
    progress_clear(&who->line);
    return learned && conclude(t, &progress, plan.output);
}

static bool run(const task *t)
{
    return task_with_learner(t, teach);
}

static const flag flags[] = {
    VARIANT_FLAG,
    RULES_FLAG("tournament"),
    { "level", "NAME", "the level that plays the games" },
    DEPTH_FLAG,
    NODES_FLAG,
    { "budget", "TIME", "how long to learn for: 90s, 10m or 2h (10m)", TAKES_DURATION },
    { "from", "FILE", "the weights file to begin with" },
    { "width", "N", "begin anew, with a network of this size: 128, 256, 384...", TAKES_NUMBER, 128,
      1024, .excludes = { "from" } },
    { "output", "FILE", "the weights file to write, if not the one that Dama plays with" },
    { "jobs", "N", "how many games at a time (one for each core)", TAKES_NUMBER, 1,
      DAMA_MAX_THREADS },
    SEED_FLAG,
    JSON_FLAG,
    { 0 },
};

const tool learn_tool = {
    "learn", "",  "Teach the computer a variant, by self-play and training in turn",
    flags,   run, .check_usage = check_width,
};
