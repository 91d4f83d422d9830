#include "learning.h"

#include "native/interrupt.h"
#include "tools/match/elo.h"
#include "training/learn.h"

#include "support/memory.h"
#include "support/strbuf.h"

#include <math.h>
#include <unistd.h>

enum {
    USUAL_SECONDS = 600
};

typedef struct watch {
    bool json;
    double budget;
    progress_line line;
} watch;

static estimate strength_in(const selfplay_tally *match)
{
    sample games = { 0 };
    for (size_t i = 0; i < match->games; i++)
        sample_add(&games, 1, i < match->wins ? 1 : i < match->wins + match->losses ? 0 : 0.5);
    return sample_estimate(&games);
}

static void print_generation(const watch *w, const learn_progress *p)
{
    estimate e = strength_in(&p->match);
    if (w->json)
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
    watch *w = context;
    if (p->stage == LEARN_MEASURED) {
        progress_clear(&w->line);
        print_generation(w, p);
    } else {
        progress_show(&w->line, "%.0f of %.0f s: %s", p->seconds, w->budget, doings[p->stage]);
    }
    return !interrupt_pending(NULL);
}

static void print_match(const task *t, const selfplay_tally *match, const char *path, bool kept)
{
    size_t draws = match->games - match->wins - match->losses;
    if (t->json) {
        print_json(json_pack("{sI sI sI sI so}", "games", (json_int_t)match->games, "wins",
                             (json_int_t)match->wins, "draws", (json_int_t)draws, "losses",
                             (json_int_t)match->losses, "path", json_text(kept ? path : NULL)));
        return;
    }
    printf("Against its former self, in %zu quick games: +%zu =%zu -%zu\n", match->games,
           match->wins, draws, match->losses);
    if (kept)
        printf("Wrote %s\n", path);
}

/* By more than luck would give one time in twenty. */
static bool is_better(const selfplay_tally *match)
{
    return (double)match->wins - (double)match->losses >
           1.645 * sqrt((double)(match->wins + match->losses));
}

static bool conclude(const task *t, const learn_plan *plan, const learn_progress *p,
                     const char *path)
{
    bool better = is_better(&p->match);
    if (interrupt_pending(NULL))
        return dama_fail(t->err, "interrupted; the same command goes on from %s", plan->folder);
    if (better && !learn_keep(plan, p, path, t->err))
        return false;
    print_match(t, &p->match, path, better);
    return better || dama_fail(t->err,
                               "it plays no better yet, so %s was not written; the same "
                               "command goes on from %s",
                               path, plan->folder);
}

static bool learn_in(const task *t, const learner *who, const dama_level *rival, const char *path,
                     const char *folder)
{
    const options *o = t->options;
    watch w = { t->json, option_seconds(o, "budget", USUAL_SECONDS) };
    learn_progress progress;
    learn_plan plan = {
        .rules = &who->rules,
        .rule_set = (dama_rule_set)option_number(o, "rules", DAMA_TOURNAMENT),
        .level = who->network ? &who->level : rival,
        .rival = rival,
        .keeps_limits = option_given(o, "depth") || option_given(o, "nodes"),
        .folder = folder,
        .seconds = w.budget,
        .jobs = (int)option_number(o, "jobs", (uint64_t)dama_cores()),
        .width = option_number(o, "width", USUAL_WIDTH),
        .seed = options_seed(o),
        .proceed = proceed,
        .context = &w,
    };
    interrupt_hold(true);
    bool learned = learn_run(&plan, &progress, t->err);
    progress_clear(&w.line);
    return learned && conclude(t, &plan, &progress, path);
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

static bool learn(const task *t, const learner *who)
{
    const char *output = option_text(t->options, "output");
    autofree char *usual = allocated(dama_user_weights_path(who->rules.variant));
    const char *path = output ? output : usual;
    if (!output && !*path)
        return dama_fail(t->err, "there is no folder for your data; give --output FILE");

    autofree char *folder = strf("%s.work", path);
    bool replaces = false;
    int lock = check_output(path, who, &replaces, t->err) ? learn_lock(folder, t->err) : -1;
    if (lock < 0)
        return false;

    dama_network *at_output = replaces ? dama_network_load(path, who->rules.variant, t->err) : NULL;
    dama_level rival = rival_for(t, who, at_output);
    bool learned = (at_output || !replaces) && learn_in(t, who, &rival, path, folder);
    dama_network_free(at_output);
    close(lock);
    return learned;
}

static bool run(const task *t)
{
    return task_with_learner(t, learn);
}

static const flag flags[] = {
    VARIANT_FLAG,
    RULES_FLAG("tournament"),
    { "level", "NAME", "the level that plays the games" },
    DEPTH_FLAG,
    NODES_FLAG,
    { "budget", "TIME", "how long to learn for: 90s, 10m or 2h (10m)", TAKES_DURATION },
    { "from", "FILE", "the weights file to begin with" },
    { "width", "N", "the size of a new network: 128, 256, 384... (256)", TAKES_NUMBER, 128, 1024,
      .excludes = { "from" } },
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
