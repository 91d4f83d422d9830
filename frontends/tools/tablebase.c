/* dama tablebase: building endgame tables, and looking positions up in them. */
#include "tool.h"

#include "native/interrupt.h"

#include "support/clock.h"
#include "support/memory.h"
#include "support/names.h"
#include "support/strbuf.h"

#include <dama/fen.h>
#include <dama/private/parallel.h>
#include <dama/private/tablebase.h>

#include <glib.h>
#include <inttypes.h>
#include <string.h>

typedef struct progress {
    const task *task;
    dama_tablebase *tablebase;
    dama_build build;
    progress_line line;
    double started, ending_started;
    dama_build_status last; /* its ending is NULL between endings */
    uint64_t bytes;
} progress;

/* The caller frees it. */
static char *duration_of(double seconds)
{
    if (seconds < 100)
        return strf("%.0f s", seconds < 1 ? 1 : seconds);
    return seconds < 6000 ? strf("%.0f min", seconds / 60) : strf("%.0f h", seconds / 3600);
}

/* The build asks this many times a second, so it also keeps the clock on the screen going. */
static bool is_interrupted(void *context)
{
    progress *p = context;
    const dama_build_status *last = &p->last;
    if (last->ending)
        progress_show(&p->line, "%s %s, %d of %d: %.0f%% done, %.0f s",
                      last->step == DAMA_BUILD_SOLVING ? "Solving" : "Verifying", last->ending,
                      last->tables_done + 1, last->tables,
                      100.0 * (double)last->positions_done / (double)last->positions,
                      clock_now() - p->started);
    return interrupt_pending(NULL);
}

static void show_plan(const progress *p, const dama_build_status *status)
{
    if (p->task->json) {
        print_json(json_pack("{so si si si sI sI sI sf}", "folder", json_text(status->folder),
                             "to_build", status->tables - status->tables_stale, "to_verify",
                             status->tables_stale, "kept", status->tables_kept, "positions",
                             (json_int_t)status->positions, "memory_bytes",
                             (json_int_t)status->memory, "disk_bytes", (json_int_t)status->disk,
                             "estimated_seconds", status->seconds));
        return;
    }
    printf("Tables for %s rules, in %s\n", rule_set_names[p->build.rule_set], status->folder);
    autofree char *time = duration_of(status->seconds), *memory = g_format_size(status->memory),
                  *disk = g_format_size(status->disk);
    if (status->tables_stale)
        printf("To verify, as they are older than the variant's file: %d.\n", status->tables_stale);
    if (status->tables)
        printf("To build: %d. For %" PRIu64 " positions, that takes about %s on %d %s, %s of "
               "memory and %s on disk.\n",
               status->tables - status->tables_stale, status->positions, time, p->build.threads,
               p->build.threads == 1 ? "thread" : "threads", memory, disk);
}

static void show_ending(const progress *p, const dama_build_status *status)
{
    double seconds = clock_now() - p->ending_started;
    if (p->task->json) {
        print_json(json_pack("{ss sI sI sI si sI sf}", "ending", status->ending, "decided",
                             (json_int_t)status->decided, "drawn", (json_int_t)status->drawn,
                             "unknown", (json_int_t)status->unproven, "longest_plies",
                             status->longest, "bytes", (json_int_t)status->bytes, "seconds",
                             seconds));
        return;
    }
    autofree char *size = g_format_size(status->bytes);
    if (status->tables_done == 1)
        printf("\n%-9s %12s %12s %10s %8s %9s %8s\n", "ending", "won or lost", "drawn", "unknown",
               "longest", "size", "seconds");
    printf("%-9s %12" PRIu64 " %12" PRIu64 " %10" PRIu64 " %8d %9s %8.1f\n", status->ending,
           status->decided, status->drawn, status->unproven, status->longest, size, seconds);
}

static void report(void *context, const dama_build_status *status)
{
    progress *p = context;
    p->last = *status;
    if (status->step == DAMA_BUILD_SOLVING || status->step == DAMA_BUILD_VERIFYING)
        return;

    progress_clear(&p->line);
    print_table_notes(p->tablebase);
    if (status->step == DAMA_BUILD_PLANNED)
        show_plan(p, status);
    else
        show_ending(p, status);
    fflush(stdout);
    p->last.ending = NULL;
    p->ending_started = clock_now();
    p->bytes += status->bytes;
}

static void show_total(const progress *p)
{
    const dama_build_status *last = &p->last;
    double seconds = clock_now() - p->started;
    autofree char *size = g_format_size(p->bytes), *time = duration_of(seconds);
    if (p->task->json)
        print_json(json_pack("{si si sI sI sf}", "built", last->tables_built, "kept",
                             last->tables_kept, "positions", (json_int_t)last->positions_done,
                             "bytes", (json_int_t)p->bytes, "seconds", seconds));
    else if (last->tables)
        printf("\nBuilt %d and verified %d, %s in all, in %s. Already there: %d.\n",
               last->tables_built, last->tables, size, time, last->tables_kept);
    else
        printf("Nothing to build. Already there: %d.\n", last->tables_kept);
}

static bool build(const task *t, dama_tablebase *tablebase)
{
    const options *o = t->options;
    progress p = { t, tablebase, .started = clock_now() };
    p.build = (dama_build){
        .rule_set = task_rule_set(t),
        .pieces = (int)option_number(o, "pieces", 0),
        .material = option_text(o, "material"),
        .threads = (int)option_number(o, "threads", (uint64_t)dama_cores()),
        .memory = option_number(o, "memory", 0) << 20,
        .interrupted = is_interrupted,
        .report = report,
        .context = &p,
    };
    interrupt_hold(true);
    bool done = dama_tablebase_build(tablebase, &p.build, t->err);
    interrupt_take();
    interrupt_hold(false);

    progress_clear(&p.line);
    print_table_notes(tablebase);
    if (done)
        show_total(&p);
    return done;
}

static bool probe(const task *t, const dama_turn *turn, const void *context)
{
    dama_tablebase *tablebase = *(dama_tablebase *const *)context;
    dama_game *game = allocated(dama_game_new(turn->variant, task_rule_set(t), &turn->position));
    dama_error why;
    if (!dama_tablebase_verify(tablebase, game, &why))
        complain("cannot verify the endgame tables: %s", why.message);

    int plies = 0;
    dama_verdict verdict = dama_tablebase_probe(tablebase, game, &plies);
    dama_text fen = dama_fen_write(turn->variant, &turn->position);
    bool decided = verdict == DAMA_WON || verdict == DAMA_LOST;
    dama_game_free(game);

    print_table_notes(tablebase);
    if (t->json)
        print_json(json_pack("{ss ss so}", "fen", fen.text, "result", verdict_names[verdict],
                             "plies_to_progress", decided ? json_integer(plies) : json_null()));
    else if (plies)
        printf("%s  %s, with progress in %d %s\n", fen.text, verdict_names[verdict], plies,
               plies == 1 ? "ply" : "plies");
    else
        printf("%s  %s%s\n", fen.text, verdict_names[verdict],
               verdict ? "" : ": no table holds it, or a draw count could change it");
    return true;
}

static bool builds(const options *o)
{
    return strcmp(o->words[1], "build") == 0;
}

static bool check_usage(const options *o, dama_error *err)
{
    return !builds(o) || option_given(o, "pieces") || option_given(o, "material") ||
           dama_fail(err, "say what to build, with --pieces N or --material ENDING");
}

static bool run(const task *t)
{
    dama_tablebase *tablebase = dama_setup_tablebase(t->setup, t->variant);
    if (!tablebase)
        return dama_fail(t->err, "there is no folder for the tables: set XDG_DATA_HOME or HOME");
    return builds(t->options) ? build(t, tablebase) : task_each_position(t, probe, &tablebase);
}

static const flag flags[] = {
    VARIANT_FLAG,
    RULES_FLAG("standard"),
    { "pieces", "N", "every ending of up to so many pieces", TAKES_NUMBER, 2, DAMA_TABLE_PIECES,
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
    "tablebase", "build|probe", "Solve endings, or look a position up in them",
    flags,       run,           .check_usage = check_usage,
};
