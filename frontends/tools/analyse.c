#include "tool.h"

#include "native/interrupt.h"
#include "shared/text/words.h"

#include "support/memory.h"
#include "support/strbuf.h"

#include <dama/private/tablebase.h>

#include <inttypes.h>

typedef struct analysis {
    const task *task;
    const dama_turn *turn;
    uint64_t nodes_reported; /* as of the last line, if that was a best one */
} analysis;

static char *score_of(const dama_line *line)
{
    if (abs(line->score) > DAMA_DECISIVE)
        return strf("%s in %d", line->score > 0 ? "win" : "loss",
                    (DAMA_WIN - abs(line->score) + 1) / 2);
    return line->verdict ? strf("%s", verdict_words[line->verdict]) : strf("%+d", line->score);
}

static void print_line(void *context, const dama_line *line)
{
    analysis *a = context;
    json_t *pv = json_moves(a->turn->variant, &a->turn->position, line->moves, line->length);
    strbuf text = { 0 };
    autofree char *score = score_of(line);
    strbuf_addf(&text, line->rank == 1 ? "%5d" : "     ", line->depth);
    strbuf_addf(&text, " %11s %12" PRIu64 " %8.2f ", score, line->nodes, line->seconds);
    for (size_t i = 0; i < json_array_size(pv); i++)
        strbuf_addf(&text, " %s", json_string_value(json_array_get(pv, i)));
    print_either(a->task->json,
                 json_pack("{sO si si sI sf si so ss*}", "move", json_array_get(pv, 0), "score",
                           line->score, "depth", line->depth, "nodes", (json_int_t)line->nodes,
                           "seconds", line->seconds, "rank", line->rank, "pv", pv, "solved",
                           line->verdict ? verdict_names[line->verdict] : NULL),
                 "%s\n", text.text);
    strbuf_free(&text);
    a->nodes_reported = line->rank == 1 ? line->nodes : UINT64_MAX;
}

static void print_finished(const task *t, const dama_game *game)
{
    dama_outcome outcome = dama_game_outcome(game);
    bool won =
        outcome.result == dama_win_for(dama_game_turn(game)->position.turn, outcome.reason).result;
    int score = outcome.result == DAMA_DRAW ? 0 : won ? DAMA_WIN : -DAMA_WIN;
    autofree char *words = words_for_outcome(game);
    print_either(t->json,
                 json_pack("{sn si si si sf s[] ss ss}", "move", "score", score, "depth", 0,
                           "nodes", 0, "seconds", 0.0, "pv", "result", result_names[outcome.result],
                           "reason", reason_names[outcome.reason]),
                 "%s\n", words);
}

static bool search(const task *t, const dama_game *game, dama_engine *engine)
{
    analysis a = { t, dama_game_turn(game), UINT64_MAX };
    dama_request request = {
        .seed = option_number(t->options, "seed", 0),
        /* Given a level, the answer is the move that it would really play. */
        .analyse = !option_given(t->options, "level"),
        .lines = (int)option_number(t->options, "lines", 1),
        .interrupted = interrupt_pending,
        .report = print_line,
        .context = &a,
    };
    dama_line best;

    if (!t->json)
        printf("%5s %11s %12s %8s  line\n", "depth", "score", "nodes", "seconds");
    if (!dama_engine_search(engine, game, &request, &best, t->err))
        return false;
    if (best.nodes != a.nodes_reported)
        print_line(&a, &best);
    if (!t->json && best.verdict)
        printf("Solved: %s for %s, by the endgame tables\n", verdict_words[best.verdict],
               a.turn->position.turn == DAMA_WHITE ? "White" : "Black");
    if (!t->json)
        printf("Best move: %s\n", dama_move_write(a.turn, &best.moves[0]).text);
    return true;
}

static bool analyse(const task *t, const dama_turn *turn, const void *level)
{
    dama_tablebase *tablebase = ((const dama_level *)level)->tablebase;
    dama_game *game = allocated(dama_game_new(turn->variant, task_rule_set(t), &turn->position));
    dama_engine *engine = allocated(dama_engine_new(turn->variant, level));
    bool ongoing = dama_game_outcome(game).result == DAMA_ONGOING;

    if (!ongoing)
        print_finished(t, game);
    else if (dama_tablebase_wanted(tablebase, game))
        dama_tablebase_prepare(tablebase, task_rule_set(t), interrupt_pending, NULL);
    bool done = !ongoing || search(t, game, engine);
    print_table_notes(tablebase);
    dama_engine_free(engine);
    dama_game_free(game);
    return done;
}

static bool run(const task *t)
{
    dama_level level;
    return task_analyst(t, t->variant, &level) && task_each_position(t, analyse, &level);
}

static const flag flags[] = {
    VARIANT_FLAG,
    RULES_FLAG("standard"),
    POSITIONS_FLAG,
    { "level", "NAME", "play as this level would, instead of analysing" },
    { "lines", "N", "how many of the best moves to show (1)", TAKES_NUMBER, 1, 1000 },
    SEARCH_FLAGS,
    JSON_FLAG,
    { 0 },
};

const tool analyse_tool = {
    "analyse", "", "Search a position for the best move", flags, run,
};
