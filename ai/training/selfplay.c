#include "selfplay.h"

#include "sparring.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

enum {
    QUEUE = 4 * DAMA_MAX_THREADS
};

/* A game that waits for those before it, so that the file has them in order. */
typedef struct finished {
    size_t size, positions;
    int result; /* above 0 if the level won */
    uint8_t bytes[];
} finished;

typedef struct run {
    const selfplay_plan *plan;
    pthread_mutex_t lock; /* guards the rest */
    pthread_cond_t has_room;
    games_file file;
    selfplay_tally tally;
    size_t next;
    finished *queue[QUEUE];
    bool stopped, failed;
    dama_error *err;
} run;

/* What one thread plays with. */
typedef struct desk {
    sparrer level, rival;
    scored_game game;
    game_record record;
} desk;

static finished *sum_up(const desk *d, dama_side level_side)
{
    const scored_ply *last = &d->game.plies[d->game.length - 1];
    finished *f = malloc(sizeof *f + d->record.size);
    if (!f)
        return NULL;
    *f = (finished){ d->record.size, 0,
                     last->position.turn == level_side ? last->score : -last->score };
    memcpy(f->bytes, d->record.bytes, f->size);
    for (const scored_ply *ply = d->game.plies; ply <= last; ply++)
        f->positions += (ply->marks & PLY_QUIET) != 0;
    return f;
}

/* NULL on failure. */
static finished *play(const selfplay_plan *plan, desk *d, size_t number, dama_error *err)
{
    dama_side side = (dama_side)(number % 2);
    bout b = {
        .variant = plan->rules->variant,
        .rule_set = plan->rule_set,
        .judge = &d->level,
        .seed = dama_hash_mix(dama_hash_mix(3, plan->seed), plan->rival ? number / 2 : number),
        .explores = !plan->rival,
    };
    b.sides[side] = &d->level;
    b.sides[dama_opponent(side)] = plan->rival ? &d->rival : &d->level;
    if (!spar(&b, &d->game, err))
        return NULL;
    record_encode(&d->record, b.variant->topology, &d->game);
    return sum_up(d, side);
}

static void fail(run *r, const dama_error *why)
{
    if (!r->failed)
        dama_fail(r->err, "%s", why->message);
    r->failed = r->stopped = true;
}

static void drain_queue(run *r)
{
    selfplay_tally *tally = &r->tally;
    dama_error why;
    for (finished *f; !r->stopped && (f = r->queue[tally->games % QUEUE]); free(f)) {
        r->queue[tally->games++ % QUEUE] = NULL;
        tally->new_games++;
        tally->positions += f->positions;
        tally->wins += f->result > 0;
        tally->losses += f->result < 0;
        if (r->file.stream && !games_add(&r->file, f->bytes, f->size, &why))
            fail(r, &why);
        else if (r->plan->proceed && !r->plan->proceed(r->plan->context, tally))
            r->stopped = true;
    }
}

/* Called with the lock held, which it lets go of while the game is played. */
static void play_next(run *r, desk *d)
{
    size_t number = r->next++;
    dama_error why = { "out of memory" };
    pthread_mutex_unlock(&r->lock);
    finished *f = d ? play(r->plan, d, number, &why) : NULL;
    pthread_mutex_lock(&r->lock);

    r->queue[number % QUEUE] = f;
    if (!f)
        fail(r, &why);
    drain_queue(r);
    pthread_cond_broadcast(&r->has_room);
}

static void *work(void *context)
{
    run *r = context;
    const selfplay_plan *plan = r->plan;
    desk *d = calloc(1, sizeof *d);
    bool ready = d && sparrer_init(&d->level, plan->rules->variant, plan->level) &&
                 (!plan->rival || sparrer_init(&d->rival, plan->rules->variant, plan->rival));

    pthread_mutex_lock(&r->lock);
    while (!r->stopped && r->next < plan->games) {
        if (r->next - r->tally.games < QUEUE)
            play_next(r, ready ? d : NULL);
        else
            pthread_cond_wait(&r->has_room, &r->lock);
    }
    pthread_mutex_unlock(&r->lock);
    dama_engine_free(d ? d->level.engine : NULL);
    dama_engine_free(d ? d->rival.engine : NULL);
    free(d);
    return NULL;
}

static void run_jobs(run *r)
{
    pthread_t helpers[DAMA_MAX_THREADS];
    size_t started = 0;
    while (started + 1 < r->plan->jobs && started < DAMA_MAX_THREADS &&
           pthread_create(&helpers[started], NULL, work, r) == 0)
        started++;
    work(r);
    while (started > 0)
        pthread_join(helpers[--started], NULL);
}

bool selfplay(const selfplay_plan *plan, selfplay_tally *tally, dama_error *err)
{
    run r = { plan, PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER, .err = err };
    r.failed =
        plan->path && !games_open_to_add(&r.file, plan->path, plan->rules, &r.tally.games, err);
    r.next = r.tally.games;
    if (!r.failed)
        run_jobs(&r);

    games_close(&r.file);
    for (size_t i = 0; i < QUEUE; i++)
        free(r.queue[i]);
    *tally = r.tally;
    return !r.failed;
}
