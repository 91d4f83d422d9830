/* dama bench: a fixed amount of work, so that its node count is a signature of the search. */
#include "tool.h"

#include "native/interrupt.h"

#include "support/clock.h"
#include "support/memory.h"

#include <dama/private/perft.h>

#include <inttypes.h>

enum {
    PERFT_NODES = 30000000, /* the first depth with this many is the one timed */
    SEARCH_NODES = 500000,  /* each search ends with the depth that passes this many */
    QUICK_DIVISOR = 50,
    POSITIONS = 8,
    PLIES_BETWEEN = 8,
    NODES_BETWEEN = 2000
};

typedef struct tally {
    uint64_t nodes;
    double seconds;
} tally;

typedef struct timed_search {
    uint64_t enough;
    tally done;
} timed_search;

static void print_tally(const task *t, const char *work, tally total)
{
    double speed = total.seconds > 0 ? (double)total.nodes / total.seconds : 0;
    print_either(t->json,
                 json_pack("{ss sI sf sI}", "work", work, "nodes", (json_int_t)total.nodes,
                           "seconds", total.seconds, "nodes_per_second", (json_int_t)speed),
                 "%-7s %12" PRIu64 " nodes %7.2f s %8.1f M nodes/s\n", work, total.nodes,
                 total.seconds, speed / 1e6);
}

static bool time_perft(const task *t, const dama_variant *variant, uint64_t enough)
{
    tally last = { 1, 0 };
    for (int depth = 1; last.nodes && last.nodes < enough && depth <= DAMA_MAX_DEPTH; depth++) {
        double started = clock_now();
        if (!dama_perft(variant, &variant->start, depth, interrupt_pending, NULL, &last.nodes))
            return dama_fail(t->err, interrupt_pending(NULL) ? "interrupted" : "out of memory");
        last.seconds = clock_now() - started;
    }
    print_tally(t, "perft", last);
    return true;
}

static void note_depth(void *context, const dama_line *line)
{
    timed_search *s = context;
    if (s->done.nodes < s->enough)
        s->done = (tally){ line->nodes, line->seconds };
}

static bool has_enough(void *context)
{
    const timed_search *s = context;
    return s->done.nodes >= s->enough || interrupt_pending(NULL);
}

static bool play_on(dama_engine *engine, dama_game *game, dama_error *err)
{
    dama_request request = { .limits = &(dama_limits){ .nodes = NODES_BETWEEN } };
    dama_line line;
    for (int ply = 0; ply < PLIES_BETWEEN && dama_game_outcome(game).result == DAMA_ONGOING; ply++)
        if (!dama_engine_search(engine, game, &request, &line, err) ||
            !dama_game_play(game, line.moves, err))
            return false;
    return true;
}

/* The positions come from a game that the engine plays against itself, so any variant has some. */
static bool time_searches(const task *t, dama_engine *engine, dama_game *game, uint64_t enough)
{
    tally total = { 0 };
    for (int i = 0; i < POSITIONS && dama_game_outcome(game).result == DAMA_ONGOING; i++) {
        timed_search s = { enough };
        dama_request request = { .analyse = true,
                                 .limits = &(dama_limits){ .depth = DAMA_MAX_DEPTH },
                                 .interrupted = has_enough,
                                 .report = note_depth,
                                 .context = &s };
        dama_line line;
        if (!dama_engine_search(engine, game, &request, &line, t->err) ||
            !play_on(engine, game, t->err))
            return false;
        if (interrupt_pending(NULL))
            return dama_fail(t->err, "interrupted");
        total.nodes += s.done.nodes;
        total.seconds += s.done.seconds;
    }
    print_tally(t, "search", total);
    return true;
}

static bool run(const task *t)
{
    uint64_t divisor = option_given(t->options, "quick") ? QUICK_DIVISOR : 1;
    dama_level level;
    if (!task_analyst(t, t->variant, &level))
        return false;

    level.tablebase = NULL; /* or the counts would depend on what this machine has built */
    interrupt_hold(true);
    dama_engine *engine = allocated(dama_engine_new(t->variant, &level));
    dama_game *game = allocated(dama_game_new(t->variant, DAMA_TOURNAMENT, NULL));
    bool done = time_perft(t, t->variant, PERFT_NODES / divisor) &&
                time_searches(t, engine, game, SEARCH_NODES / divisor);
    dama_game_free(game);
    dama_engine_free(engine);
    return done;
}

static const flag flags[] = {
    VARIANT_FLAG,
    { "level", "NAME", "the level whose search is timed (the one that gives hints)" },
    THREADS_FLAG,
    HASH_FLAG,
    { "quick", NULL, "do a small part of the work" },
    JSON_FLAG,
    { 0 },
};

const tool bench_tool = {
    "bench", "", "Time the move generator and the search", flags, run,
};
