#include "train.h"

#include "checkpoint.h"
#include "formats/binary.h"
#include "loss.h"

#include "support/clock.h"
#include "support/random.h"
#include "support/text.h"

#include <stdlib.h>
#include <unistd.h>

#define FIRST_RATE 0.004F
#define LEVEL_GAME 0.5F /* in log-odds */

enum {
    BATCH = 4096,
    SMALLEST_BATCH = 256,
    WARM_UP_STEPS = 200,
    SECONDS_BETWEEN_CHECKPOINTS = 30,
    /* In the scale: a man is taken to be worth from half a unit of log-odds to five. */
    LEAST_SCALE = 20,
    MOST_SCALE = 200
};

typedef struct trainer {
    const training_plan *plan;
    corpus *corpus;
    model model;
    checkpoint checkpoint;
    training_progress *progress;
    dama_error *err;
} trainer;

static double held_out_loss(const trainer *t)
{
    const sample_list *list = &t->corpus->held_out;
    double sum = 0;
    for (const sample *s = list->samples; s < list->samples + list->count; s++)
        sum += (double)loss_of(model_log_odds(&t->model, &s->position), s->target);
    return sum / (double)list->count;
}

static dama_position without_a_man(dama_position position, dama_side side, uint64_t *random)
{
    dama_set men = dama_men_of(&position, side);
    for (size_t skip = random_below(random, (size_t)dama_set_count(men)); skip > 0; skip--)
        dama_set_pop(&men);
    position.pieces[side] = dama_set_without(position.pieces[side], dama_set_first(men));
    return position;
}

/* Scores are in hundredths of a man: what one is worth in a level game on a fairly full board. */
static int measure_scale(const trainer *t)
{
    const sample_list *list = &t->corpus->held_out;
    int at_start = dama_set_count(dama_occupied(&t->plan->corpus.rules->variant->start));
    double worth = 0, men = 0;
    uint64_t random = 0;

    for (size_t i = 0; i < list->count; i++) {
        const dama_position *p = &list->samples[i].position;
        dama_side side = (dama_side)(i % 2);
        float whole = model_log_odds(&t->model, p);
        if (fabsf(whole) > LEVEL_GAME || 4 * dama_set_count(dama_men_of(p, side)) < at_start)
            continue;
        dama_position fewer = without_a_man(*p, side, &random);
        worth += (double)(whole - model_log_odds(&t->model, &fewer)) * (side == p->turn ? 1 : -1);
        men++;
    }
    return (int)fmax(LEAST_SCALE, fmin(MOST_SCALE, round(100 * men / fabs(worth))));
}

/* Few games need small batches, to be given enough steps. */
static size_t batch_size(const trainer *t)
{
    size_t size = t->corpus->positions * t->plan->epochs / BATCH;
    return size > BATCH ? BATCH : size < SMALLEST_BATCH ? SMALLEST_BATCH : size;
}

/* The rate falls in a straight line to nothing at the end of the run. */
static void study_round(trainer *t)
{
    const sample_list *list = &t->corpus->round;
    training_progress *progress = t->progress;
    size_t batch = batch_size(t);
    double loss = 0;

    for (size_t i = 0; i < list->count; i += batch) {
        size_t count = list->count - i < batch ? list->count - i : batch;
        float done = ((float)progress->rounds_done + (float)i / (float)list->count) /
                     (float)progress->rounds;
        float warmth = fminf(1, (float)(t->model.steps + 1) / WARM_UP_STEPS);
        loss += model_study(&t->model, list->samples + i, count);
        model_step(&t->model, batch, FIRST_RATE * warmth * (1 - done));
    }
    progress->loss = list->count ? loss / (double)list->count : progress->loss;
    if (++progress->rounds_done % progress->rounds_in_an_epoch == 0)
        progress->held_out_loss = held_out_loss(t);
}

static bool read_round(trainer *t, size_t number)
{
    return corpus_read_round(t->corpus, number % t->corpus->rounds,
                             dama_hash_mix(t->plan->seed, number + 1), t->err);
}

static bool finish(trainer *t)
{
    t->model.fields[FIELD_SCALE] = t->progress->scale = measure_scale(t);
    if (!model_save(&t->model, t->checkpoint.rules, t->plan->output, t->err))
        return false;
    unlink(t->checkpoint.path.text);
    return true;
}

static bool run_rounds(trainer *t)
{
    training_progress *progress = t->progress;
    size_t done = progress->rounds_done;
    double saved_at = -SECONDS_BETWEEN_CHECKPOINTS; /* so that a bad path fails early */

    for (size_t number = done - done % t->corpus->rounds; number < done; number++)
        if (!read_round(t, number))
            return false;
    while (progress->rounds_done < progress->rounds) {
        if (!read_round(t, progress->rounds_done))
            return false;
        study_round(t);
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
    return finish(t);
}

static uint64_t checksum_of_run(const trainer *t)
{
    const training_plan *plan = t->plan;
    uint64_t sum = checksum_add(checksum_add(t->corpus->checksum, plan->seed), plan->epochs);
    sum = checksum_add(sum, (uint64_t)lrintf(plan->corpus.lambda * 1000));
    sum = checksum_add_bytes(sum, t->model.fields, sizeof t->model.fields);
    return checksum_add_bytes(sum, t->model.parameters,
                              t->model.shape.start[BLOCKS] * sizeof(float));
}

static bool begin(trainer *t)
{
    const training_plan *plan = t->plan;
    if (!model_init(&t->model, plan->corpus.rules->variant, plan->weights, plan->width, plan->seed))
        return dama_fail(t->err, "out of memory");

    *t->progress = (training_progress){
        .games = t->corpus->games,
        .positions = t->corpus->positions,
        .rounds = plan->epochs * t->corpus->rounds,
        .rounds_in_an_epoch = t->corpus->rounds,
    };
    t->checkpoint = (checkpoint){ text_of("%s.checkpoint", plan->output), plan->corpus.rules,
                                  checksum_of_run(t) };
    if (!checkpoint_restore(&t->checkpoint, &t->model, &t->progress->rounds_done, t->err))
        return false;
    t->progress->held_out_loss = held_out_loss(t);
    return true;
}

bool train_network(const training_plan *plan, training_progress *progress, dama_error *err)
{
    trainer t = { plan, corpus_open(&plan->corpus, err), .progress = progress, .err = err };
    bool good = t.corpus && begin(&t) && run_rounds(&t);
    model_free(&t.model);
    corpus_close(t.corpus);
    return good;
}
