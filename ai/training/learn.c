#include "learn.h"

#include "train.h"

#include "support/clock.h"
#include "support/disk.h"

/* Each generation plays until this share of the budget is gone, and is then trained. The early ones
 * are short, since their games soon go out of date. */
static const struct phase {
    double until;
    int depth;
} schedule[] = {
    { 0.02, 1 }, { 0.06, 1 }, { 0.12, 2 }, { 0.22, 2 },
    { 0.36, 2 }, { 0.52, 2 }, { 0.68, 3 }, { 0.86, 3 },
};

enum {
    PHASES = sizeof schedule / sizeof *schedule,
    FIRST_LONG_PHASE = 5,
    REMEMBERED = 3, /* how many generations' games each is trained on */
    EPOCHS = 2
};

typedef struct match_terms {
    int depth;
    size_t fewest_games, most_games;
} match_terms;

/* A generation's loss can rise as it improves, since its games change too. Only play tells. */
static const match_terms short_match = { 2, 40, 1000 }, closing_match = { 3, 200, 2000 };
#define SHORT_MATCH_SHARE 0.005 /* of the budget */

typedef struct learner {
    const learn_plan *plan;
    learn_progress *progress;
    dama_level level; /* as it plays now */
    dama_network *network;
    double started, deadline;
    size_t fewest_games;
    bool interrupted;
    dama_error *err;
} learner;

/* The caller frees it. */
static char *path_of(const learn_plan *plan, size_t generation, const char *suffix)
{
    return strf("%s/%zu.%s", plan->folder, generation, suffix);
}

static bool has_weights(const learn_plan *plan, size_t generation)
{
    autofree char *path = path_of(plan, generation, "weights");
    return access(path, F_OK) == 0;
}

static void remove_file(const learn_plan *plan, size_t generation, const char *suffix)
{
    autofree char *path = path_of(plan, generation, suffix);
    unlink(path);
}

static bool tell(learner *l, learn_stage stage)
{
    l->progress->stage = stage;
    l->progress->seconds = clock_now() - l->started;
    l->interrupted |= !l->plan->proceed(l->plan->context, l->progress);
    return !l->interrupted;
}

static bool keep_playing(void *context, const selfplay_tally *tally)
{
    learner *l = context;
    bool whole_pairs = tally->games % 2 == 0;
    return tell(l, l->progress->stage) &&
           (clock_now() < l->deadline || tally->games < l->fewest_games || !whole_pairs);
}

static bool keep_training(void *context, const training_progress *progress)
{
    (void)progress;
    return tell(context, LEARN_TRAINING);
}

static selfplay_plan games_for(learner *l, const dama_level *level, uint64_t purpose)
{
    const learn_plan *plan = l->plan;
    return (selfplay_plan){ plan->rules,
                            plan->rule_set,
                            level,
                            .seed = dama_hash_mix(plan->seed, purpose),
                            .games = SIZE_MAX,
                            .jobs = plan->jobs,
                            .proceed = keep_playing,
                            .context = l };
}

/* Makes the next generation's file the one to play by. */
static bool adopt_next(learner *l)
{
    autofree char *path = path_of(l->plan, ++l->progress->generations, "weights");
    dama_network_free(l->network);
    l->network = dama_network_load(path, l->plan->rules->variant, l->err);
    level_adopt(&l->level, l->network);
    return l->network != NULL;
}

static bool play(learner *l, const struct phase *phase)
{
    size_t generation = l->progress->generations + 1;
    autofree char *path = path_of(l->plan, generation, "games");
    dama_level level = l->level;
    selfplay_plan plan = games_for(l, &level, generation);
    selfplay_tally tally;

    /* A network that it was given is past the shallowest phases. */
    if (!l->plan->keeps_limits && !l->plan->level->weights.network)
        level.limits = (dama_limits){ .depth = phase->depth };
    plan.path = path;
    l->deadline = l->started + phase->until * l->plan->seconds;
    l->fewest_games = FEWEST_GAMES;
    l->progress->stage = LEARN_PLAYING;
    bool played = selfplay(&plan, &tally, l->err);
    l->progress->positions += tally.positions;
    return played;
}

static bool train(learner *l)
{
    size_t generation = l->progress->generations + 1, count = 0;
    autofree char *output = path_of(l->plan, generation, "weights");
    char *paths[REMEMBERED];
    for (; count < REMEMBERED && count < generation; count++)
        paths[count] = path_of(l->plan, generation - count, "games");

    training_progress progress;
    training_plan plan = {
        .corpus = { l->plan->rules, (const char *const *)paths, count, USUAL_LAMBDA / 100.0F },
        .weights = &l->level.weights,
        .output = output,
        .width = l->plan->width,
        .epochs = EPOCHS,
        .seed = dama_hash_mix(l->plan->seed, generation),
        .threads = l->plan->jobs,
        .proceed = keep_training,
        .context = l,
    };
    /* Any checkpoint is from before the latest games were added. */
    remove_file(l->plan, generation, "weights" CHECKPOINT_EXTENSION);
    bool trained = train_network(&plan, &progress, l->err);
    while (count > 0)
        free(paths[--count]);
    if (!trained)
        return false;
    l->progress->held_out_loss = progress.held_out_loss;
    return progress.rounds_done < progress.rounds || adopt_next(l);
}

static bool play_match(learner *l, match_terms terms, double deadline)
{
    dama_level newest = l->level, rival = *l->plan->rival;
    /* Each has openings of its own, so that the closing one is an independent test. */
    selfplay_plan plan =
        games_for(l, &newest, dama_hash_mix(l->progress->generations, terms.most_games));
    newest.limits = rival.limits = (dama_limits){ .depth = terms.depth };
    plan.rival = &rival;
    plan.games = terms.most_games;
    l->deadline = deadline;
    l->fewest_games = terms.fewest_games;
    l->progress->stage = LEARN_MATCH;
    return selfplay(&plan, &l->progress->match, l->err);
}

/* A few shallow games would only make a network forget what it knows. */
static const struct phase *first_phase(const learner *l)
{
    size_t done = l->plan->level->weights.network ? PHASES : l->progress->generations;
    return &schedule[done < FIRST_LONG_PHASE ? done : FIRST_LONG_PHASE];
}

static bool run_schedule(learner *l)
{
    const struct phase *first = first_phase(l);
    for (const struct phase *phase = first; phase < schedule + PHASES; phase++) {
        if (phase > first && clock_now() > l->started + phase->until * l->plan->seconds)
            continue;
        if (!play(l, phase) || (!l->interrupted && !train(l)) ||
            (!l->interrupted &&
             !play_match(l, short_match, clock_now() + SHORT_MATCH_SHARE * l->plan->seconds)))
            return false;
        if (l->interrupted || !tell(l, LEARN_MEASURED))
            return true;
    }
    return play_match(l, closing_match, l->started + l->plan->seconds);
}

int learn_lock(const char *folder, dama_error *err)
{
    if (!disk_make_folders(folder, err))
        return -1;
    int lock = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (lock < 0) {
        file_fail(folder, err);
    } else if (!disk_lock(lock, LOCK_EX)) {
        dama_fail(err, "%s: another program is learning in it", folder);
        close(lock);
        lock = -1;
    }
    return lock;
}

bool learn_run(const learn_plan *plan, learn_progress *progress, dama_error *err)
{
    learner l = { plan, progress, *plan->level, .started = clock_now(), .err = err };
    bool good = true;
    *progress = (learn_progress){ 0 };
    while (good && has_weights(plan, progress->generations + 1))
        good = adopt_next(&l);
    good = good && run_schedule(&l);
    dama_network_free(l.network);
    return good;
}

bool learn_keep(const learn_plan *plan, const learn_progress *progress, const char *path,
                dama_error *err)
{
    autofree char *newest = path_of(plan, progress->generations, "weights");
    if (rename(newest, path) != 0)
        return file_fail(path, err);
    for (size_t generation = 1; generation <= progress->generations; generation++) {
        remove_file(plan, generation, "games");
        remove_file(plan, generation, "weights");
    }
    rmdir(plan->folder);
    return true;
}
