/* dama tablebase, and its probe. */
#include "tables.h"

#include "native/table_notes.h"

#include <dama/fen.h>

#include <string.h>

const char *verdict_word(dama_verdict verdict)
{
    static const char *const words[] = { "unknown", "won", "drawn", "lost" };
    return words[verdict];
}

const char *verdict_name(dama_verdict verdict)
{
    static const char *const names[] = { "unknown", "win", "draw", "loss" };
    return names[verdict];
}

static bool probe(const task *t, const dama_turn *turn, const void *context)
{
    dama_tablebase *tablebase = *(dama_tablebase *const *)context;
    dama_game *game = dama_game_new(turn->variant, task_rule_set(t), &turn->position);
    if (!game)
        return dama_fail(t->err, "out of memory");

    int plies = 0;
    dama_verdict verdict = dama_tablebase_probe(tablebase, game, &plies);
    dama_text fen = dama_fen_write(turn->variant, &turn->position);
    bool decided = verdict == DAMA_WON || verdict == DAMA_LOST;
    dama_game_free(game);

    print_table_notes(tablebase);
    if (t->json)
        print_json(json_pack("{ss ss so}", "fen", fen.text, "result", verdict_name(verdict),
                             "plies_to_progress", decided ? json_integer(plies) : json_null()));
    else if (plies)
        printf("%s  %s, with progress in %d %s\n", fen.text, verdict_name(verdict), plies,
               plies == 1 ? "ply" : "plies");
    else
        printf("%s  %s%s\n", fen.text, verdict_name(verdict),
               verdict ? "" : ": no table holds it, or a draw count could change it");
    return true;
}

static bool builds(const options *o)
{
    return strcmp(o->words[1], "build") == 0;
}

static bool check_usage(const options *o, dama_error *err)
{
    if (strcmp(o->words[1], "probe") == 0)
        return true;
    if (!builds(o))
        return dama_fail(err, "unknown command 'tablebase %s'; it is build or probe", o->words[1]);
    return option_given(o, "pieces") || option_given(o, "material") ||
           dama_fail(err, "say what to build, with --pieces N or --material ENDING");
}

static bool run(const task *t)
{
    const dama_variant *variant = task_variant(t);
    if (!variant)
        return false;
    dama_tablebase *tablebase = dama_setup_tablebase(t->setup, variant);
    if (!tablebase)
        return dama_fail(t->err, "there is no folder for the tables: set XDG_DATA_HOME or HOME");
    return builds(t->options) ? run_table_build(t, tablebase)
                              : task_each_position(t, variant, probe, &tablebase);
}

static const flag flags[] = {
    VARIANT_FLAG,
    RULES_FLAG("standard"),
    { "pieces", "N", "every ending of up to so many pieces", TAKES_NUMBER, 2, 8,
      .only_for = "build" },
    { "material", "ENDING", "one ending and those below it: KKvKM", .excludes = { "pieces" },
      .only_for = "build" },
    { "memory", "MB", "the most memory to use (three quarters of what there is)", TAKES_NUMBER, 1,
      1 << 24, .only_for = "build" },
    { "threads", "N", "how many threads (one for each core)", TAKES_NUMBER, 1, DAMA_MAX_THREADS,
      .only_for = "build" },
    { "fen", "FEN", "the position; - reads one from each line of input", .only_for = "probe" },
    JSON_FLAG,
    { 0 },
};

const tool tablebase_tool = {
    "tablebase",
    "build|probe",
    "Solve endings, or look a position up in them",
    flags,
    run,
    .least_words = 1,
    .most_words = 1,
    .check_usage = check_usage,
};
