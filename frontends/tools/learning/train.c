#include "learning.h"

enum {
    USUAL_EPOCHS = 4
};

static void print_epoch(learner *who, const training_progress *p)
{
    size_t epoch = p->rounds_done / p->rounds_in_an_epoch;
    double seconds = clock_now() - who->started;
    progress_clear(&who->line);
    if (who->task->json)
        print_json(json_pack("{sI so so sf}", "epoch", (json_int_t)epoch, "loss",
                             json_finite(p->loss), "held_out_loss", json_finite(p->held_out_loss),
                             "seconds", seconds));
    else
        printf("epoch %zu: loss %.5f, held out %.5f, %.1f s\n", epoch, p->loss, p->held_out_loss,
               seconds);
    fflush(stdout);
}

static bool proceed(void *context, const training_progress *p)
{
    learner *who = context;
    if (p->rounds_done % p->rounds_in_an_epoch == 0)
        print_epoch(who, p);
    progress_show(&who->line, "%zu%%, loss %.5f, %.0f s to go", 100 * p->rounds_done / p->rounds,
                  p->loss, seconds_to_go(who, p->rounds - p->rounds_done));
    return !interrupt_pending(NULL);
}

static bool fit_network(const task *t, learner *who, const corpus_plan *games)
{
    const options *o = t->options;
    dama_weights weights = who->level.weights;
    training_progress p;
    training_plan plan = {
        .corpus = *games,
        .weights = &weights,
        .output = option_text(o, "output"),
        .width = option_number(o, "width", USUAL_WIDTH),
        .epochs = option_number(o, "epochs", USUAL_EPOCHS),
        .seed = option_number(o, "seed", 0),
        .threads = (int)option_number(o, "threads", (uint64_t)dama_cores()),
        .proceed = proceed,
        .context = who,
    };
    weights.network = who->network;
    if (!check_output(plan.output, who, NULL, t->err) || !train_network(&plan, &p, t->err))
        return false;
    if (p.rounds_done < p.rounds)
        return dama_fail(t->err, "interrupted; the same command goes on");

    progress_clear(&who->line);
    if (t->json)
        print_json(json_pack("{so sI sI so}", "path", json_text(plan.output), "games",
                             (json_int_t)p.games, "positions", (json_int_t)p.positions,
                             "held_out_loss", json_finite(p.held_out_loss)));
    else
        printf("Wrote %s, from %zu positions of %zu games. A man is worth %.2f in log-odds.\n",
               plan.output, p.positions, p.games, 100.0 / p.scale);
    return true;
}

/* A variant's terms count on top of its network, which is weaker for terms that were fitted alone.
 * Where there is one, they go to a level that plays without it. */
static void print_terms(const task *t, const learner *who, json_t *weights)
{
    const dama_variant *variant = who->rules.variant;
    const dama_level *master = dama_setup_level(t->setup, variant, "master", NULL);
    if (master && master->weights.network) {
        bool learned = who->level.weights.terms[DAMA_OWN][DAMA_TERM_LEARNED];
        print_level(learned ? "hard" : who->level.name, variant, weights);
        return;
    }
    printf("dama.weights(\"%s\", ", variant->name);
    print_lua(weights, 0);
    puts(")");
}

static bool fit_terms(const task *t, const learner *who, const corpus_plan *games)
{
    fitted_terms fit;
    interrupt_hold(false); /* there is nothing to save */
    if (!train_terms(games, &who->level.weights, &fit, t->err))
        return false;

    json_t *weights = json_object();
    for (int term = 0; dama_weight_setting(&who->level.weights, term); term++)
        if (fit.met[term])
            set_by_path(weights, dama_weight_setting(&who->level.weights, term)->name,
                        fit.weights[term]);
    if (t->json) {
        print_json(json_pack("{so sI so}", "weights", weights, "positions",
                             (json_int_t)fit.positions, "held_out_loss",
                             json_finite(fit.loss_after)));
        return true;
    }
    printf("-- Fitted to %zu positions. The held-out loss went from %.5f to %.5f.\n", fit.positions,
           fit.loss_before, fit.loss_after);
    print_terms(t, who, weights);
    json_decref(weights);
    return true;
}

static bool train(const task *t, learner *who)
{
    const options *o = t->options;
    corpus_plan games = { &who->rules, o->words + 1, o->word_count - 1,
                          (float)option_number(o, "lambda", USUAL_LAMBDA) / 100 };
    return option_given(o, "terms") ? fit_terms(t, who, &games) : fit_network(t, who, &games);
}

static bool run(const task *t)
{
    return task_with_learner(t, train);
}

static bool check_usage(const options *o, dama_error *err)
{
    if (!option_given(o, "output") && !option_given(o, "terms"))
        return dama_fail(err, "give --output FILE for the weights, or --terms");
    return check_width(o, err);
}

static const flag flags[] = {
    VARIANT_FLAG,
    { "level", "NAME", "the level whose weights to begin with" },
    { "output", "FILE", "the weights file to write" },
    { "from", "FILE", "the weights file to begin with" },
    { "width", "N", "the size of a new network: 128, 256, 384... (256)", TAKES_NUMBER, 128, 1024,
      .excludes = { "from" } },
    { "epochs", "N", "how many times to go through the games (4)", TAKES_NUMBER, 1, 10000 },
    { "lambda", "N", "0 learns from the search's scores, 100 from results (80)", TAKES_NUMBER, 0,
      100 },
    { "terms", NULL, "fit only the named terms, and print them as Lua",
      .excludes = { "output", "from", "width", "epochs" } },
    { "threads", "N", "how many threads (one for each core)", TAKES_NUMBER, 1, DAMA_MAX_THREADS },
    SEED_FLAG,
    JSON_FLAG,
    { 0 },
};

const tool train_tool = {
    "train", "GAMES...", "Fit a weights file, or the named terms, to files of self-play games",
    flags,   run,        .check_usage = check_usage,
};
