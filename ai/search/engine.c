/* An engine's memory and threads. */
#include "search.h"

#include "tablebase/question.h"

#include "support/clock.h"

#include <pthread.h>
#include <stdlib.h>

enum {
    TABLE_BYTES_PER_NODE = 16
};

struct dama_engine {
    const dama_variant *variant;
    dama_level level;
    evaluator evaluators[2]; /* by the side that it plays */
    table table;
    /* What the table's scores hold for, while it is worth keeping. */
    bool table_is_warm;
    dama_side table_side;
    dama_rule_set table_rule_set;
    int thread_count;
    worker workers[];
};

dama_engine *dama_engine_new(const dama_variant *variant, const dama_level *level)
{
    int threads = level->threads > 1 && level->threads <= DAMA_MAX_THREADS ? level->threads : 1;
    dama_engine *engine = calloc(1, sizeof *engine + (size_t)threads * sizeof(worker));
    if (!engine)
        return NULL;

    engine->variant = variant;
    engine->level = *level;
    engine->thread_count = threads;
    for (dama_side side = DAMA_WHITE; side <= DAMA_BLACK; side++)
        evaluator_init(&engine->evaluators[side], variant, &level->weights, side);
    return engine;
}

void dama_engine_free(dama_engine *engine)
{
    if (!engine)
        return;
    for (int i = 0; i < engine->thread_count; i++)
        worker_release(&engine->workers[i]);
    table_free(&engine->table);
    free(engine);
}

/* A search by time alone builds on the last one. Any other starts afresh, to be repeatable. */
static bool prepare_table(dama_engine *engine, const search *s)
{
    dama_side side = dama_game_turn(s->game)->position.turn;
    dama_rule_set rule_set = dama_game_rule_set(s->game);
    bool repeatable = s->limits.nodes || s->limits.depth;
    if (!repeatable && engine->table_is_warm && engine->table_side == side &&
        engine->table_rule_set == rule_set) {
        engine->table.age++;
        return true;
    }

    uint64_t bytes = (uint64_t)engine->level.hash_megabytes << 20;
    if (s->limits.nodes && s->limits.nodes < bytes / TABLE_BYTES_PER_NODE)
        bytes = s->limits.nodes * TABLE_BYTES_PER_NODE;
    bool ready = table_reset(&engine->table, (size_t)bytes);
    engine->table_is_warm = ready && !repeatable;
    engine->table_side = side;
    engine->table_rule_set = rule_set;
    return ready;
}

static void *help(void *helper)
{
    root_search(helper, NULL);
    return NULL;
}

/* A helper that cannot be started is done without. */
static void run_workers(dama_engine *engine, search *s, dama_line *best)
{
    pthread_t threads[DAMA_MAX_THREADS];
    int started = 1;

    for (int i = 0; i < engine->thread_count; i++)
        worker_begin(&engine->workers[i], s, i);
    while (started < engine->thread_count &&
           pthread_create(&threads[started], NULL, help, &engine->workers[started]) == 0)
        started++;
    root_search(&engine->workers[0], best);
    s->stop = true;
    while (--started > 0)
        pthread_join(threads[started], NULL);
}

static bool run_search(const question *q, tablebase_view endgames, dama_line *best)
{
    dama_engine *engine = q->engine;
    search s = {
        .game = q->game,
        .level = &engine->level,
        .request = &q->request,
        .evaluator = &engine->evaluators[dama_game_turn(q->game)->position.turn],
        .table = &engine->table,
        .endgames = endgames,
        .limits = *q->request.limits,
        .started = q->started,
    };
    if (!prepare_table(engine, &s))
        return dama_fail(q->err, "out of memory for a hash table of %d MB",
                         engine->level.hash_megabytes);
    run_workers(engine, &s, best);
    return !s.out_of_memory || dama_fail(q->err, "out of memory");
}

bool dama_engine_search(dama_engine *engine, const dama_game *game, const dama_request *request,
                        dama_line *best, dama_error *err)
{
    const dama_turn *turn = dama_game_turn(game);
    dama_result result = dama_game_outcome(game).result;
    if (turn->variant != engine->variant)
        return dama_fail(err, "the engine was made for another variant");
    if (!turn->legal.count || result == DAMA_WHITE_WINS || result == DAMA_BLACK_WINS)
        return dama_fail(err, "the game is over");

    question q = { game, request ? *request : (dama_request){ 0 }, clock_now(), run_search, engine,
                   err };
    if (!q.request.limits)
        q.request.limits = &engine->level.limits;
    if (engine->level.tablebase && !engine->level.random)
        return question_answer(&q, engine->level.tablebase, best);
    return run_search(&q, (tablebase_view){ 0 }, best);
}
