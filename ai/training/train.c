/* Fitting a network to files of games, on any number of threads. */
#include "model.h"

#include "support/clock.h"
#include "support/memory.h"
#include "support/random.h"
#include "support/strbuf.h"

#include <dama/private/parallel.h>

#include <pthread.h>
#include <unistd.h>

#define FIRST_RATE 0.004F
#define LEVEL_GAME 0.5F /* in log-odds */

enum {
    BATCH = 4096,
    SHARDS = BATCH / SHARD,
    SLICES = 16, /* of the parameters, for threads to update */
    MOST_THREADS = SHARDS + 1,
    WARM_UP_STEPS = 200,
    SECONDS_BETWEEN_CHECKPOINTS = 30,
    /* In the scale: a man is taken to be worth from half a unit of log-odds to five. */
    LEAST_SCALE = 20,
    MOST_SCALE = 200
};

typedef struct trainer {
    const training_plan *plan;
    corpus corpus;
    model model;
    checkpoint checkpoint;
    training_progress *progress;
    dama_error *err;
    size_t batch;
    sample_list samples; /* of this round, while the corpus reads the next */
    float *gradients;    /* one for each shard of a batch */
    double losses[SHARDS];
    gradient_scratch *scratch[MOST_THREADS]; /* each made when its thread first needs it */

    pthread_mutex_t lock;
    pthread_cond_t stage_ended;
    uint64_t tasks_done;
} trainer;

static double held_out_loss(const trainer *t)
{
    const sample_list *list = &t->corpus.held_out;
    double sum = 0;
    for (const sample *s = list->samples; s < list->samples + list->count; s++)
        sum += (double)loss_of(model_log_odds(&t->model, &s->position), s->target);
    return sum / (double)list->count;
}

static dama_position without_a_man(const dama_variant *variant, dama_position position,
                                   dama_side side, uint64_t *random)
{
    dama_set men = dama_men_of(&position, side);
    for (size_t skip = random_below(random, (size_t)dama_set_count(men)); skip > 0; skip--)
        dama_set_pop(&men);
    dama_set lost = dama_set_with(DAMA_EMPTY_SET, dama_set_first(men));
    if (!variant->uncover) {
        position.pieces[side] = dama_set_minus(position.pieces[side], lost);
        return position;
    }
    /* Where none leaves the board, an opposing column takes it without moving. */
    dama_position before = position;
    before.turn = dama_opponent(side);
    uint8_t taker = (uint8_t)dama_set_first(before.pieces[before.turn]);
    dama_move capture = { .captured = lost, .from = taker, .to = taker };
    dama_position after = dama_play(variant, &before, &capture);
    after.turn = position.turn;
    return after;
}

/* Scores are in hundredths of a man: what one is worth in a level game on a fairly full board. */
static int measure_scale(const trainer *t)
{
    const sample_list *list = &t->corpus.held_out;
    const dama_variant *variant = t->plan->corpus.rules->variant;
    int at_start = dama_set_count(dama_occupied(&variant->start));
    double sum = 0, men = 0;
    uint64_t random = 0;

    for (size_t i = 0; i < list->count; i++) {
        const dama_position *p = &list->samples[i].position;
        dama_side side = (dama_side)(i % 2);
        float whole = model_log_odds(&t->model, p);
        if (fabsf(whole) > LEVEL_GAME || 4 * dama_set_count(dama_men_of(p, side)) < at_start)
            continue;
        dama_position fewer = without_a_man(variant, *p, side, &random);
        sum += (double)(whole - model_log_odds(&t->model, &fewer)) * (side == p->turn ? 1 : -1);
        men++;
    }
    return (int)fmax(LEAST_SCALE, fmin(MOST_SCALE, round(100 * men / fabs(sum))));
}

static bool read_round(trainer *t, size_t number)
{
    return corpus_read_round(&t->corpus, number % t->corpus.rounds,
                             dama_hash_mix(t->plan->seed, number + 1), t->err);
}

/* How many of `count` things, from `first` on, go into a part of at most `size`. */
static size_t part_size(size_t count, size_t first, size_t size)
{
    return first >= count ? 0 : count - first < size ? count - first : size;
}

static void work_out_shard(trainer *t, size_t batch, size_t shard, int thread)
{
    size_t in_batch = part_size(t->samples.count, batch * t->batch, t->batch);
    size_t count = part_size(in_batch, shard * SHARD, SHARD);
    if (!t->scratch[thread])
        t->scratch[thread] = gradient_scratch_new(&t->model);
    if (count)
        t->losses[shard] +=
            model_gradient(&t->model, t->samples.samples + batch * t->batch + shard * SHARD, count,
                           t->scratch[thread], t->gradients + shard * t->model.room);
}

/* The rate falls in a straight line to nothing at the end of the run. */
static void update_slice(trainer *t, size_t batch, size_t slice)
{
    size_t first = batch * t->batch, in_batch = part_size(t->samples.count, first, t->batch);
    uint64_t number = t->model.steps + batch + 1;
    float done = ((float)t->progress->rounds_done + (float)first / (float)t->samples.count) /
                 (float)t->progress->rounds;
    float rate = FIRST_RATE * fminf(1, (float)number / WARM_UP_STEPS) * (1 - done);
    model_step step = { number, rate, t->gradients, (in_batch + SHARD - 1) / SHARD, t->batch };
    model_update(&t->model, &step, t->model.room * slice / SLICES,
                 t->model.room * (slice + 1) / SLICES);
}

/* The first task of a round reads the next one. Then each batch has two stages, of which each waits
 * for the one before: the gradients of its shards, and the update of the parameters. No sum depends
 * on which thread takes what, so any number of them gives the same network. */
static bool run_task(void *work, uint64_t index, int thread)
{
    trainer *t = work;
    size_t next_round = t->progress->rounds_done + 1;
    if (index-- == 0)
        return next_round == t->progress->rounds || read_round(t, next_round);

    size_t batch = index / (SHARDS + SLICES), part = index % (SHARDS + SLICES);
    uint64_t stage_start = index - (part < SHARDS ? part : part - SHARDS);
    pthread_mutex_lock(&t->lock);
    while (t->tasks_done < stage_start)
        pthread_cond_wait(&t->stage_ended, &t->lock);
    pthread_mutex_unlock(&t->lock);

    if (part < SHARDS)
        work_out_shard(t, batch, part, thread);
    else
        update_slice(t, batch, part - SHARDS);

    pthread_mutex_lock(&t->lock);
    if (++t->tasks_done == stage_start + (part < SHARDS ? SHARDS : SLICES))
        pthread_cond_broadcast(&t->stage_ended);
    pthread_mutex_unlock(&t->lock);
    return true;
}

static bool train_round(trainer *t)
{
    training_progress *progress = t->progress;
    sample_list spent = t->samples;
    t->samples = t->corpus.round;
    t->corpus.round = spent;

    size_t batches = (t->samples.count + t->batch - 1) / t->batch;
    dama_threads threads = { t->plan->threads < MOST_THREADS ? t->plan->threads : MOST_THREADS };
    t->tasks_done = 0;
    memset(t->losses, 0, sizeof t->losses);
    if (!dama_parallel_for(&threads, 1 + batches * (SHARDS + SLICES), run_task, t))
        return false;
    t->model.steps += batches;

    double loss = 0;
    for (size_t shard = 0; shard < SHARDS; shard++)
        loss += t->losses[shard];
    progress->loss = batches ? loss / (double)t->samples.count : progress->loss;
    if (++progress->rounds_done % progress->rounds_in_an_epoch == 0)
        progress->held_out_loss = held_out_loss(t);
    return true;
}

static bool run_rounds(trainer *t)
{
    training_progress *progress = t->progress;
    size_t done = progress->rounds_done;
    double saved_at = -SECONDS_BETWEEN_CHECKPOINTS; /* so that a bad path fails early */

    for (size_t number = done - done % t->corpus.rounds; number <= done; number++)
        if (!read_round(t, number))
            return false;
    while (progress->rounds_done < progress->rounds) {
        if (!train_round(t))
            return false;
        bool goes_on = !t->plan->proceed || t->plan->proceed(t->plan->context, progress);
        if (progress->rounds_done == progress->rounds ||
            (goes_on && clock_now() - saved_at < SECONDS_BETWEEN_CHECKPOINTS))
            continue;
        if (!checkpoint_save(&t->checkpoint, &t->model, progress->rounds_done, t->err))
            return false;
        if (!goes_on)
            return true;
        saved_at = clock_now();
    }
    t->model.fields[FIELD_SCALE] = progress->scale = measure_scale(t);
    if (!model_save(&t->model, t->checkpoint.rules, t->plan->output, t->err))
        return false;
    unlink(t->checkpoint.path);
    return true;
}

static uint64_t checksum_of_run(const trainer *t)
{
    const training_plan *plan = t->plan;
    uint64_t sum = checksum_add(checksum_add(t->corpus.checksum, plan->seed), plan->epochs);
    sum = checksum_add(sum, (uint64_t)lrintf(plan->corpus.lambda * 1000));
    sum = checksum_add_bytes(sum, t->model.fields, sizeof t->model.fields);
    return checksum_add_bytes(sum, t->model.parameters,
                              t->model.shape.start[BLOCKS] * sizeof(float));
}

static bool begin(trainer *t, const char *checkpoint_path)
{
    const training_plan *plan = t->plan;
    model_init(&t->model, plan->corpus.rules->variant, plan->weights, plan->width, plan->seed);
    t->gradients =
        allocated(aligned_alloc(MODEL_ALIGNMENT, SHARDS * t->model.room * sizeof(float)));
    /* Few games need small batches, to be given enough steps. */
    size_t batch = t->corpus.positions * plan->epochs / BATCH;
    t->batch = batch > BATCH ? BATCH : batch < SHARD ? SHARD : batch;
    *t->progress = (training_progress){
        .games = t->corpus.games,
        .positions = t->corpus.positions,
        .rounds = plan->epochs * t->corpus.rounds,
        .rounds_in_an_epoch = t->corpus.rounds,
    };
    t->checkpoint = (checkpoint){ checkpoint_path, plan->corpus.rules, checksum_of_run(t) };
    if (!checkpoint_restore(&t->checkpoint, &t->model, &t->progress->rounds_done, t->err))
        return false;
    t->progress->held_out_loss = held_out_loss(t);
    return true;
}

bool train_network(const training_plan *plan, training_progress *progress, dama_error *err)
{
    trainer t = { plan, .progress = progress, .err = err, .lock = PTHREAD_MUTEX_INITIALIZER,
                  .stage_ended = PTHREAD_COND_INITIALIZER };
    autofree char *checkpoint_path = strf("%s" CHECKPOINT_EXTENSION, plan->output);
    bool good =
        corpus_open(&t.corpus, &plan->corpus, err) && begin(&t, checkpoint_path) && run_rounds(&t);

    for (int i = 0; i < MOST_THREADS; i++)
        free(t.scratch[i]);
    free(t.gradients);
    free(t.samples.samples);
    free(t.model.parameters);
    corpus_close(&t.corpus);
    return good;
}
