/* dama moves and dama perft: the legal moves, listed or counted. */
#include "tool.h"

#include "native/interrupt.h"

#include "support/clock.h"

#include <dama/fen.h>
#include <dama/private/parallel.h>
#include <dama/private/perft.h>
#include <dama/private/variant.h>

#include <glib.h>
#include <inttypes.h>

static bool list_moves(const task *t, const dama_turn *turn, const void *context)
{
    (void)context;
    const dama_variant *variant = turn->variant;
    const char *given = option_text(t->options, "fen");
    dama_text fen = dama_fen_write(variant, &turn->position);
    if (!dama_variant_is_sound(variant, t->err))
        return false;

    json_t *moves = t->json ? json_array() : NULL;
    if (!t->json && given && given[0] == '-')
        printf("# %s\n", fen.text);
    for (size_t i = 0; i < turn->legal.count; i++) {
        dama_position after = dama_play(variant, &turn->position, &turn->legal.moves[i]);
        dama_text move = dama_move_write(turn, &turn->legal.moves[i]);
        if (t->json)
            json_array_append_new(moves, json_pack("{ss ss}", "move", move.text, "fen",
                                                   dama_fen_write(variant, &after).text));
        else
            puts(move.text);
    }
    if (t->json)
        print_json(json_pack("{ss so}", "fen", fen.text, "moves", moves));
    return true;
}

static bool run_moves(const task *t)
{
    return task_each_position(t, list_moves, NULL);
}

static const flag moves_flags[] = {
    VARIANT_FLAG, RULES_FLAG("standard"), POSITIONS_FLAG, JSON_FLAG, { 0 },
};

const tool moves_tool = {
    "moves", "", "List the legal moves of a position", moves_flags, run_moves,
};

/* One depth, shared out among threads by first move. */
typedef struct census {
    const dama_variant *variant;
    const dama_turn *turn;
    int depth;
    uint64_t *nodes; /* by first move */
} census;

static bool count_move(void *work, uint64_t index, int thread)
{
    (void)thread;
    const census *c = work;
    const dama_turn *turn = c->turn;
    dama_position after = dama_play(turn->variant, &turn->position, &turn->legal.moves[index]);
    return dama_perft(c->variant, &after, c->depth - 1, interrupt_pending, NULL, &c->nodes[index]);
}

static void print_census(const task *t, const census *c, bool divide, double seconds)
{
    uint64_t total = 0;
    json_t *moves = divide ? json_array() : NULL;
    for (size_t i = 0; i < c->turn->legal.count; i++) {
        dama_text move = dama_move_write(c->turn, &c->turn->legal.moves[i]);
        total += c->nodes[i];
        if (divide)
            json_array_append_new(
                moves, json_pack("{ss sI}", "move", move.text, "nodes", (json_int_t)c->nodes[i]));
        if (divide && !t->json)
            printf("  %-12s %14" PRIu64 "\n", move.text, c->nodes[i]);
    }
    print_either(t->json,
                 json_pack("{si sI sf so*}", "depth", c->depth, "nodes", (json_int_t)total,
                           "seconds", seconds, "moves", moves),
                 "depth %2d %20" PRIu64 " nodes %9.3f s\n", c->depth, total, seconds);
}

static bool count_position(const task *t, const dama_turn *turn, const void *variant)
{
    int deepest = (int)option_number(t->options, "depth", 0);
    dama_threads threads = { (int)option_number(t->options, "threads", 1) };
    census c = { variant, turn, 1, g_new0(uint64_t, turn->legal.count) };

    for (; c.depth <= deepest; c.depth++) {
        double started = clock_now();
        if (!dama_parallel_for(&threads, turn->legal.count, count_move, &c) ||
            !dama_variant_is_sound(variant, NULL))
            break;
        print_census(t, &c, c.depth == deepest && option_given(t->options, "divide"),
                     clock_now() - started);
    }
    g_free(c.nodes);
    return dama_variant_is_sound(variant, t->err) &&
           (c.depth > deepest ||
            dama_fail(t->err, interrupt_pending(NULL) ? "interrupted" : "out of memory"));
}

static bool run_perft(const task *t)
{
    dama_variant counted = *t->variant;
    if (option_given(t->options, "no-count"))
        counted.count_moves = NULL;
    return task_each_position(t, count_position, &counted);
}

static bool check_usage(const options *o, dama_error *err)
{
    return option_given(o, "depth") || dama_fail(err, "usage: dama perft --depth N");
}

static const flag perft_flags[] = {
    VARIANT_FLAG,
    RULES_FLAG("standard"),
    POSITIONS_FLAG,
    { "depth", "N", "the greatest length, in plies", TAKES_NUMBER, 1, DAMA_MAX_DEPTH },
    { "divide", NULL, "also count after each first move" },
    { "no-count", NULL, "list the last ply's moves instead of counting them" },
    { "threads", "N", "how many threads (1)", TAKES_NUMBER, 1, DAMA_MAX_THREADS },
    JSON_FLAG,
    { 0 },
};

const tool perft_tool = {
    "perft",     "--depth N", "Count the move sequences of each length",
    perft_flags, run_perft,   .check_usage = check_usage,
};
