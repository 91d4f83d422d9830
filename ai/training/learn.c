/* Self-play and training by turns, for as long as a budget allows. */
#include "training.h"

#include "support/clock.h"
#include "support/disk.h"

#include <math.h>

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
    const char *folder;
    dama_level level; /* as it plays now */
    dama_network *network;
    double started, deadline;
    size_t fewest_games;
    bool interrupted;
    dama_error *err;
} learner;

/* The caller frees it. */
static char *path_of(const learner *l, size_t generation, const char *suffix)
{
    return strf("%s/%zu.%s", l->folder, generation, suffix);
}

static bool has_weights(const learner *l, size_t generation)
{
    autofree char *path = path_of(l, generation, "weights");
    return access(path, F_OK) == 0;
}

static void remove_file(const learner *l, size_t generation, const char *suffix)
{
    autofree char *path = path_of(l, generation, suffix);
    unlink(path);
}

static bool tell(learner *l, learn_stage stage)
{
    l->progress->stage = stage;
    l->progress->seconds = clock_now() - l->started;
    l->interrupted |= !l->plan->proceed(l->plan->context, l->progress);
    return !l->interrupted ||
           dama_fail(l->err, "interrupted; the same command goes on from %s", l->folder);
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

static bool play_games(learner *l, selfplay_plan games, uint64_t purpose, selfplay_tally *tally)
{
    games.seed = dama_hash_mix(games.seed, purpose);
    games.proceed = keep_playing;
    games.context = l;
    l->progress->stage = games.rival ? LEARN_MATCH : LEARN_PLAYING;
    return selfplay(&games, tally, l->err) && !l->interrupted;
}

/* Makes the next generation's file the one to play by. */
static bool adopt_next(learner *l)
{
    autofree char *path = path_of(l, ++l->progress->generations, "weights");
    dama_network_free(l->network);
    l->network = dama_network_load(path, l->plan->games.rules->variant, l->err);
    level_adopt(&l->level, l->network);
    return l->network != NULL;
}

static bool play(learner *l, const struct phase *phase)
{
    size_t generation = l->progress->generations + 1;
    autofree char *path = path_of(l, generation, "games");
    dama_level level = l->level;
    selfplay_plan games = l->plan->games;
    selfplay_tally tally;

    /* A network that it was given is past the shallowest phases. */
    if (!l->plan->keeps_limits && !l->plan->games.level->weights.network)
        level.limits = (dama_limits){ .depth = phase->depth };
    games.level = &level;
    games.rival = NULL;
    games.path = path;
    games.games = SIZE_MAX;
    l->deadline = l->started + phase->until * l->plan->seconds;
    l->fewest_games = FEWEST_GAMES;
    bool played = play_games(l, games, generation, &tally);
    l->progress->positions += tally.positions;
    return played;
}

static bool train(learner *l)
{
    size_t generation = l->progress->generations + 1, count = 0;
    autofree char *output = path_of(l, generation, "weights");
    char *paths[REMEMBERED];
    for (; count < REMEMBERED && count < generation; count++)
        paths[count] = path_of(l, generation - count, "games");

    training_progress progress = { 0 };
    training_plan plan = {
        .corpus = { l->plan->games.rules, (const char *const *)paths, count,
                    USUAL_LAMBDA / 100.0F },
        .weights = &l->level.weights,
        .output = output,
        .width = l->plan->width,
        .epochs = EPOCHS,
        .seed = dama_hash_mix(l->plan->games.seed, generation),
        .threads = l->plan->games.jobs,
        .proceed = keep_training,
        .context = l,
    };
    /* Any checkpoint is from before the latest games were added. */
    remove_file(l, generation, "weights" CHECKPOINT_EXTENSION);
    bool trained = train_network(&plan, &progress, l->err);
    while (count > 0)
        free(paths[--count]);
    l->progress->held_out_loss = progress.held_out_loss;
    return trained && !l->interrupted && adopt_next(l);
}

static bool play_match(learner *l, match_terms terms, double deadline)
{
    selfplay_plan games = l->plan->games;
    dama_level newest = l->level, rival = *games.rival;
    newest.limits = rival.limits = (dama_limits){ .depth = terms.depth };
    games.level = &newest;
    games.rival = &rival;
    games.games = terms.most_games;
    l->deadline = deadline;
    l->fewest_games = terms.fewest_games;
    /* Each has openings of its own, so that the closing one is an independent test. */
    return play_games(l, games, dama_hash_mix(l->progress->generations, terms.most_games),
                      &l->progress->match);
}

static bool run_schedule(learner *l)
{
    double seconds = l->plan->seconds;
    while (has_weights(l, l->progress->generations + 1))
        if (!adopt_next(l))
            return false;
    if (l->plan->keeps_width && l->network && l->network->shape.width != l->plan->width)
        return dama_fail(l->err, "%s holds a network of width %zu; remove it, or give that width",
                         l->folder, l->network->shape.width);

    /* A few shallow games would only make a network forget what it knows. */
    size_t done = l->plan->games.level->weights.network ? PHASES : l->progress->generations;
    const struct phase *first = &schedule[done < FIRST_LONG_PHASE ? done : FIRST_LONG_PHASE];
    for (const struct phase *phase = first; phase < schedule + PHASES; phase++) {
        if (phase > first && clock_now() > l->started + phase->until * seconds)
            continue;
        if (!play(l, phase) || !train(l) ||
            !play_match(l, short_match, clock_now() + SHORT_MATCH_SHARE * seconds) ||
            !tell(l, LEARN_MEASURED))
            return false;
    }
    return play_match(l, closing_match, l->started + seconds);
}

/* Better by more than luck would give one time in twenty. */
static bool write_if_better(const learner *l)
{
    double wins = (double)l->progress->match.wins, losses = (double)l->progress->match.losses;
    if (wins - losses <= 1.645 * sqrt(wins + losses))
        return true;

    autofree char *newest = path_of(l, l->progress->generations, "weights");
    if (rename(newest, l->plan->output) != 0)
        return file_fail(l->plan->output, l->err);
    for (size_t generation = 1; generation <= l->progress->generations; generation++) {
        remove_file(l, generation, "games");
        remove_file(l, generation, "weights");
    }
    rmdir(l->folder);
    l->progress->written = true;
    return true;
}

bool learn(const learn_plan *plan, learn_progress *progress, dama_error *err)
{
    autofree char *folder = strf("%s" WORK_EXTENSION, plan->output);
    if (!disk_make_folders(folder, err))
        return false;
    int lock = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (lock < 0)
        return file_fail(folder, err);

    learner l = { plan, progress, folder, *plan->games.level, .started = clock_now(), .err = err };
    *progress = (learn_progress){ 0 };
    bool good = disk_lock(lock, LOCK_EX)
                    ? run_schedule(&l) && write_if_better(&l)
                    : dama_fail(err, "%s: another program is learning in it", folder);
    dama_network_free(l.network);
    close(lock);
    return good;
}
