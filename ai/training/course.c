#include "course.h"

#include "train.h"

#include "support/clock.h"
#include "support/disk.h"
#include "support/text.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

/* Each generation plays until this share of the budget is gone, and is then trained. The early ones
 * are short, since their games soon go out of date. */
static const struct lesson {
    double until;
    int depth;
} lessons[] = {
    { 0.02, 1 }, { 0.06, 1 }, { 0.12, 2 }, { 0.22, 2 },
    { 0.36, 2 }, { 0.52, 2 }, { 0.68, 3 }, { 0.86, 3 },
};

enum {
    LESSONS = sizeof lessons / sizeof *lessons,
    FIRST_LONG_LESSON = 5,
    REMEMBERED = 3, /* how many generations' games each is trained on */
    EPOCHS = 2,
    EXAM_DEPTH = 3,
    MOST_EXAM_GAMES = 2000,
    FEWEST_EXAM_GAMES = 200
};

typedef struct course {
    const course_plan *plan;
    course_progress *progress;
    dama_level level; /* as it plays now */
    dama_network *network;
    double started, deadline;
    size_t fewest_games;
    bool interrupted;
    dama_error *err;
} course;

static dama_text path_of(const course_plan *plan, size_t generation, const char *suffix)
{
    return text_of("%s/%zu.%s", plan->folder, generation, suffix);
}

static bool tell(course *c, course_stage stage)
{
    c->progress->stage = stage;
    c->progress->seconds = clock_now() - c->started;
    c->interrupted |= !c->plan->proceed(c->plan->context, c->progress);
    return !c->interrupted;
}

static bool keep_playing(void *context, const selfplay_tally *tally)
{
    course *c = context;
    bool whole_pairs = tally->games % 2 == 0;
    return tell(c, c->progress->stage) &&
           (clock_now() < c->deadline || tally->games < c->fewest_games || !whole_pairs);
}

static bool keep_training(void *context, const training_progress *progress)
{
    (void)progress;
    return tell(context, COURSE_TRAINING);
}

static selfplay_plan games_for(course *c, const dama_level *level, uint64_t purpose)
{
    const course_plan *plan = c->plan;
    return (selfplay_plan){ plan->rules,
                            plan->rule_set,
                            level,
                            .seed = dama_hash_mix(plan->seed, purpose),
                            .games = SIZE_MAX,
                            .jobs = plan->jobs,
                            .proceed = keep_playing,
                            .context = c };
}

/* Makes the next generation's file the one to play by. */
static bool graduate(course *c)
{
    course_progress *progress = c->progress;
    progress->weights = path_of(c->plan, ++progress->generations, "weights");
    dama_network_free(c->network);
    c->network = dama_network_load(progress->weights.text, c->plan->rules->variant, c->err);
    level_adopt(&c->level, c->network);
    return c->network != NULL;
}

static bool play(course *c, const struct lesson *lesson)
{
    size_t generation = c->progress->generations + 1;
    dama_text path = path_of(c->plan, generation, "games");
    dama_level level = c->level;
    selfplay_plan plan = games_for(c, &level, generation);
    selfplay_tally tally;

    /* A network that it was given is past the shallowest lessons. */
    if (!c->plan->keeps_limits && !c->plan->level->weights.network)
        level.limits = (dama_limits){ .depth = lesson->depth };
    plan.path = path.text;
    c->deadline = c->started + lesson->until * c->plan->seconds;
    c->fewest_games = FEWEST_GAMES;
    c->progress->stage = COURSE_PLAYING;
    bool played = selfplay(&plan, &tally, c->err);
    c->progress->positions += tally.positions;
    return played;
}

static bool train(course *c)
{
    size_t generation = c->progress->generations + 1, count = 0;
    dama_text games[REMEMBERED], output = path_of(c->plan, generation, "weights");
    const char *paths[REMEMBERED];
    for (; count < REMEMBERED && count < generation; count++) {
        games[count] = path_of(c->plan, generation - count, "games");
        paths[count] = games[count].text;
    }

    training_progress progress;
    training_plan plan = {
        .corpus = { c->plan->rules, paths, count, USUAL_LAMBDA / 100.0F },
        .weights = &c->level.weights,
        .output = output.text,
        .width = c->plan->width,
        .epochs = EPOCHS,
        .seed = dama_hash_mix(c->plan->seed, generation),
        .proceed = keep_training,
        .context = c,
    };
    /* Any checkpoint is from before the latest games were added. */
    unlink(path_of(c->plan, generation, "weights.checkpoint").text);
    if (!train_network(&plan, &progress, c->err))
        return false;
    c->progress->held_out_loss = progress.held_out_loss;
    return progress.rounds_done < progress.rounds || graduate(c);
}

static bool examine(course *c)
{
    dama_level pupil = c->level, before = *c->plan->rival;
    selfplay_plan plan = games_for(c, &pupil, 0);
    pupil.limits = before.limits = (dama_limits){ .depth = EXAM_DEPTH };
    plan.rival = &before;
    plan.games = MOST_EXAM_GAMES;
    c->deadline = c->started + c->plan->seconds;
    c->fewest_games = FEWEST_EXAM_GAMES;
    c->progress->stage = COURSE_EXAMINING;
    return selfplay(&plan, &c->progress->exam, c->err);
}

/* A few shallow games would only make a network forget what it knows. */
static const struct lesson *first_lesson(const course *c)
{
    size_t done = c->plan->level->weights.network ? LESSONS : c->progress->generations;
    return &lessons[done < FIRST_LONG_LESSON ? done : FIRST_LONG_LESSON];
}

static bool take_lessons(course *c)
{
    const struct lesson *first = first_lesson(c);
    for (const struct lesson *lesson = first; lesson < lessons + LESSONS; lesson++) {
        if (lesson > first && clock_now() > c->started + lesson->until * c->plan->seconds)
            continue;
        if (!play(c, lesson) || (!c->interrupted && !train(c)))
            return false;
        if (c->interrupted || !tell(c, COURSE_TRAINED))
            return true;
    }
    return examine(c);
}

int course_claim(const char *folder, dama_error *err)
{
    if (!disk_make_folders(folder, err))
        return -1;
    int claim = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (claim < 0) {
        dama_fail(err, "%s: %s", folder, strerror(errno));
    } else if (!disk_lock(claim, LOCK_EX)) {
        dama_fail(err, "%s: another program is learning in it", folder);
        close(claim);
        claim = -1;
    }
    return claim;
}

bool course_run(const course_plan *plan, course_progress *progress, dama_error *err)
{
    course c = { plan, progress, *plan->level, .started = clock_now(), .err = err };
    bool good = true;
    *progress = (course_progress){ 0 };
    while (good && access(path_of(plan, progress->generations + 1, "weights").text, F_OK) == 0)
        good = graduate(&c);
    good = good && take_lessons(&c);
    dama_network_free(c.network);
    return good;
}

void course_clear(const course_plan *plan, const course_progress *progress)
{
    for (size_t generation = 1; generation <= progress->generations; generation++) {
        unlink(path_of(plan, generation, "games").text);
        unlink(path_of(plan, generation, "weights").text);
    }
    rmdir(plan->folder);
}
