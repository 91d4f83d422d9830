/* An engine's memory and threads. */
#include "root.h"

#include "choose.h"
#include "tablebase/in_memory.h"
#include "tablebase/tablebase.h"

#include "support/clock.h"

#include <dama/private/variant.h>

#include <math.h>
#include <stdlib.h>

enum {
    TT_BYTES_PER_NODE = 16,
    SOLVED_A_SECOND = 500000, /* positions, with time to spare */
    SOLVED_A_NODE = 40,       /* since the work serves for about as many moves */
    HURRIED_NODES = 2000
};

struct dama_engine {
    const dama_variant *variant;
    dama_level level;
    evaluator evaluators[2]; /* by the side that it plays */
    transposition_table tt;
    /* What the table's scores hold for, while it is worth keeping. */
    bool tt_is_warm;
    dama_side tt_side;
    dama_rule_set tt_rule_set;
    int tt_style_bias;
    solved_endings solved;
    choosing choosing;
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
    evaluators_init(engine->evaluators, variant, &level->weights);
    return engine;
}

void dama_engine_free(dama_engine *engine)
{
    if (!engine)
        return;
    for (int i = 0; i < engine->thread_count; i++)
        worker_release(&engine->workers[i]);
    tt_free(&engine->tt);
    solved_endings_free(&engine->solved);
    free(engine);
}

/* A search by time alone builds on the last one. Any other starts afresh, to be repeatable. */
static bool prepare_tt(dama_engine *engine, const search *s)
{
    dama_side side = dama_game_turn(s->game)->position.turn;
    dama_rule_set rule_set = dama_game_rule_set(s->game);
    bool repeatable = s->limits.nodes || s->limits.depth;
    if (!repeatable && engine->tt_is_warm && engine->tt_side == side &&
        engine->tt_rule_set == rule_set && engine->tt_style_bias == s->style_bias) {
        engine->tt.age++;
        return true;
    }

    uint64_t bytes = (uint64_t)engine->level.hash_megabytes << 20;
    if (s->limits.nodes && s->limits.nodes < bytes / TT_BYTES_PER_NODE)
        bytes = s->limits.nodes * TT_BYTES_PER_NODE;
    bool ready = tt_reset(&engine->tt, (size_t)bytes);
    engine->tt_is_warm = ready && !repeatable;
    engine->tt_side = side;
    engine->tt_rule_set = rule_set;
    engine->tt_style_bias = s->style_bias;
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
        .style_bias = style_bias(engine->evaluators, &dama_game_turn(q->game)->position),
        .tt = &engine->tt,
        .endgames = q->tables,
        .enough = q->enough,
        .limits = *q->request.limits,
        .timer = q->timer,
        .started = q->started,
    };
    if (!prepare_tt(engine, &s))
        return dama_fail(q->err, "out of memory for a hash table of %d MB",
                         engine->level.hash_megabytes);
    for (int i = 0; i < engine->thread_count; i++)
        worker_begin(&engine->workers[i], &s, i);
    dama_parallel_for(&(dama_threads){ engine->thread_count }, (uint64_t)engine->thread_count,
                      run_worker, &(team){ engine->workers, best });
    return !s.out_of_memory || dama_fail(q->err, "out of memory");
}

typedef struct solving {
    const root_query *query;
    bool interrupted;
} solving;

/* A quarter of any time is left for searching instead. */
static bool is_late_for_solving(const move_timer *timer)
{
    return seconds_used(timer) > timer->budget.hard * 3 / 4;
}

static bool must_stop_solving(void *context)
{
    solving *s = context;
    const dama_request *request = &s->query->request;
    const move_timer *timer = s->query->timer;
    s->interrupted |=
        (request->interrupted && request->interrupted(request->context)) || is_time_up(timer);
    return s->interrupted || is_late_for_solving(timer);
}

/* The level's setting, as far as any limit on nodes can afford it. */
static double most_to_solve(const root_query *q)
{
    double most = 1000.0 * q->engine->level.margins[DAMA_MARGIN_SOLVE];
    uint64_t nodes = q->request.limits->nodes;
    return nodes ? fmin(most, (double)nodes * SOLVED_A_NODE) : most;
}

/* Three kings catch one only by exact play, deeper than a search sees. So a small ending of kings
 * that no table holds is solved there and then. */
static bool search_endgame(root_query q, dama_line *best)
{
    bool held = q.tables.set && prober_result(&q.tables, q.game).value != VALUE_UNKNOWN;
    ending_sizes most = { .to_use = held ? 0 : most_to_solve(&q),
                          .to_solve = q.timer->budget.hard * SOLVED_A_SECOND };
    prober solved;
    solving state = { &q };
    dama_threads threads = { q.engine->thread_count, must_stop_solving, &state };
    if (!solve_in_memory(&q.engine->solved, q.game, most, &threads, &solved))
        return dama_fail(q.err, "out of memory");
    if (solved.set)
        q.tables = solved;

    /* Any soft limit went by while solving. */
    const move_timer rest = { { q.timer->budget.hard, q.timer->budget.hard }, q.timer->started };
    if (is_late_for_solving(q.timer))
        q.timer = &rest;

    /* No move has been looked at yet, and one chosen so could be any blunder. */
    const dama_limits hurried = { .nodes = HURRIED_NODES };
    const move_timer untimed = { UNLIMITED_BUDGET };
    if (state.interrupted) {
        q.timer = &untimed;
        q.request.interrupted = NULL;
        q.request.limits = &hurried;
    }
    return q.tables.set ? endgame_search(q, best) : run_search(&q, best);
}

static bool find_move(root_query q, dama_line *best)
{
    dama_engine *engine = q.engine;
    const dama_turn *turn = dama_game_turn(q.game);
    dama_result result = dama_game_outcome(q.game).result;
    engine->choosing.note.message[0] = '\0';
    if (turn->variant != engine->variant)
        return dama_fail(q.err, "the engine was made for another variant");
    if (!turn->legal.count || result == DAMA_WHITE_WINS || result == DAMA_BLACK_WINS)
        return dama_fail(q.err, "the game is over");

    if (engine->level.random)
        return run_search(&q, best);
    const dama_book_move *known =
        q.request.analyse ? NULL
                          : dama_book_choose(engine->level.book, &turn->position, q.request.seed);
    if (known) {
        *best =
            (dama_line){ .rank = 1, .score = known->score, .length = 1, .moves = { known->move } };
        return true;
    }
    if (engine->level.tablebase)
        q.tables = prober_open(engine->level.tablebase, q.game);
    bool done = engine->level.chooser && !q.request.analyse
                    ? choose_line(&engine->choosing, &engine->level, q, search_endgame, best)
                    : search_endgame(q, best);
    prober_close(&q.tables);
    return done;
}

static const dama_limits *limits_of(const dama_engine *engine, const dama_request *request)
{
    return request && request->limits ? request->limits : &engine->level.limits;
}

bool dama_engine_search_timed(dama_engine *engine, const dama_game *game,
                              const dama_request *request, move_timer *timer, dama_line *best,
                              dama_error *err)
{
    timer->started = clock_now();
    root_query q = { engine, game, .timer = timer, timer->started, run_search, err };
    if (request)
        q.request = *request;
    q.request.limits = limits_of(engine, request);
    bool found = find_move(q, best);
    return dama_variant_is_sound(engine->variant, err) && found;
}

bool dama_engine_search(dama_engine *engine, const dama_game *game, const dama_request *request,
                        dama_line *best, dama_error *err)
{
    move_timer timer = { dama_budget_within(UNLIMITED_BUDGET, limits_of(engine, request)) };
    return dama_engine_search_timed(engine, game, request, &timer, best, err);
}

const char *dama_engine_note(const dama_engine *engine, bool *is_fault)
{
    if (is_fault)
        *is_fault = strcmp(engine->choosing.note.message, engine->choosing.fault.message) == 0;
    return engine->choosing.note.message[0] ? engine->choosing.note.message : NULL;
}
