/* An engine's memory and threads. */
#include "search.h"

#include "endgame.h"

#include "support/clock.h"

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
    size_t size = sizeof(dama_engine) + (size_t)threads * sizeof(worker);
    dama_engine *engine = aligned_alloc(_Alignof(dama_engine), size);
    if (!engine)
        return NULL;

    memset(engine, 0, size);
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

typedef struct team {
    worker *workers;
    dama_line *best;
} team;

/* The first runs on the caller's thread, and the others stop when it does. */
static bool run_worker(void *work, uint64_t id, int thread)
{
    (void)thread;
    const team *t = work;
    root_search(&t->workers[id], t->best);
    if (id == 0)
        t->workers->search->stop = true;
    return id != 0;
}

static bool run_search(const root_query *q, dama_line *best)
{
    dama_engine *engine = q->engine;
    search s = {
        .game = q->game,
        .level = &engine->level,
        .request = &q->request,
        .evaluator = &engine->evaluators[dama_game_turn(q->game)->position.turn],
        .table = &engine->table,
        .endgames = q->tables,
        .enough = q->enough,
        .limits = *q->request.limits,
        .started = q->started,
    };
    if (!prepare_table(engine, &s))
        return dama_fail(q->err, "out of memory for a hash table of %d MB",
                         engine->level.hash_megabytes);
    for (int i = 0; i < engine->thread_count; i++)
        worker_begin(&engine->workers[i], &s, i);
    dama_parallel_for(&(dama_threads){ engine->thread_count }, (uint64_t)engine->thread_count,
                      run_worker, &(team){ engine->workers, best });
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

    root_query q = { engine,      game,       request ? *request : (dama_request){ 0 },
                     clock_now(), run_search, err };
    if (!q.request.limits)
        q.request.limits = &engine->level.limits;
    if (engine->level.tablebase && !engine->level.random)
        return endgame_search(q, engine->level.tablebase, best);
    return run_search(&q, best);
}
