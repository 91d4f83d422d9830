/* dama tablebase build: what it will take, a line for each ending, and the total. */
#include "tables.h"

#include "native/interrupt.h"
#include "native/table_notes.h"
#include "tools/progress.h"
#include "tools/threads.h"

#include "support/clock.h"
#include "support/names.h"
#include "support/text.h"

#include <inttypes.h>

#define MEGABYTE (1024.0 * 1024.0)

typedef struct progress {
    const task *task;
    dama_tablebase *tablebase;
    dama_build build;
    progress_line line;
    double started, ending_started;
    dama_text activity; /* empty between endings */
    int tables, tables_kept;
    uint64_t positions, bytes;
} progress;

static dama_text size_of(uint64_t bytes)
{
    double megabytes = (double)bytes / MEGABYTE;
    if (megabytes < 1)
        return text_of("%" PRIu64 " KB", (bytes + 1023) / 1024);
    return megabytes < 10240 ? text_of("%.*f MB", megabytes < 10, megabytes)
                             : text_of("%.0f GB", megabytes / 1024);
}

static dama_text duration_of(double seconds)
{
    if (seconds < 100)
        return text_of("%.0f s", seconds < 1 ? 1 : seconds);
    return seconds < 6000 ? text_of("%.0f min", seconds / 60) : text_of("%.0f h", seconds / 3600);
}

/* The build asks this many times a second, so it also keeps the clock on the screen going. */
static bool is_interrupted(void *context)
{
    progress *p = context;
    if (*p->activity.text)
        progress_show(&p->line, "%s, %.0f s", p->activity.text, clock_now() - p->started);
    return interrupt_pending(NULL);
}

static void show_plan(const progress *p, const dama_build_status *status)
{
    if (p->task->json) {
        print_json(json_pack("{so si si sI sI sI sf}", "folder", json_text(status->folder),
                             "to_build", status->tables, "kept", status->tables_kept, "positions",
                             (json_int_t)status->positions, "memory_bytes",
                             (json_int_t)status->memory, "disk_bytes", (json_int_t)status->disk,
                             "estimated_seconds", status->seconds));
        return;
    }
    printf("Tables for %s rules, in %s\n", rule_set_names[p->build.rule_set], status->folder);
    if (status->tables)
        printf("To build: %d, of %" PRIu64 " positions. That takes about %s on %d %s, %s of "
               "memory and %s on disk.\n",
               status->tables, status->positions, duration_of(status->seconds).text,
               p->build.threads, p->build.threads == 1 ? "thread" : "threads",
               size_of(status->memory).text, size_of(status->disk).text);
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
    if (status->tables_done == 1)
        printf("\n%-9s %12s %12s %10s %8s %9s %8s\n", "ending", "won or lost", "drawn", "unknown",
               "longest", "size", "seconds");
    printf("%-9s %12" PRIu64 " %12" PRIu64 " %10" PRIu64 " %8d %9s %8.1f\n", status->ending,
           status->decided, status->drawn, status->unproven, status->longest,
           size_of(status->bytes).text, seconds);
}

static void report(void *context, const dama_build_status *status)
{
    progress *p = context;
    if (status->step == DAMA_BUILD_SOLVING || status->step == DAMA_BUILD_VERIFYING) {
        p->activity = text_of("%s %s, %d of %d: %.0f%% done",
                              status->step == DAMA_BUILD_SOLVING ? "Solving" : "Verifying",
                              status->ending, status->tables_done + 1, status->tables,
                              100.0 * (double)status->positions_done / (double)status->positions);
        return;
    }

    progress_clear(&p->line);
    print_table_notes(p->tablebase);
    if (status->step == DAMA_BUILD_PLANNED)
        show_plan(p, status);
    else
        show_ending(p, status);
    fflush(stdout);
    p->activity = (dama_text){ "" };
    p->ending_started = clock_now();
    p->tables = status->tables_done;
    p->tables_kept = status->tables_kept;
    p->positions = status->positions_done;
    p->bytes += status->bytes;
}

static void show_total(const progress *p)
{
    double seconds = clock_now() - p->started;
    if (p->task->json)
        print_json(json_pack("{si si sI sI sf}", "built", p->tables, "kept", p->tables_kept,
                             "positions", (json_int_t)p->positions, "bytes", (json_int_t)p->bytes,
                             "seconds", seconds));
    else if (p->tables)
        printf("\nBuilt and verified %d, %s in all, in %s. Already there: %d.\n", p->tables,
               size_of(p->bytes).text, duration_of(seconds).text, p->tables_kept);
    else
        printf("Nothing to build. Already there: %d.\n", p->tables_kept);
}

bool run_table_build(const task *t, dama_tablebase *tablebase)
{
    const options *o = t->options;
    progress p = { t, tablebase, .started = clock_now() };
    p.build = (dama_build){
        .rule_set = task_rule_set(t),
        .pieces = (int)option_number(o, "pieces", 0),
        .material = option_text(o, "material"),
        .threads = (int)option_number(o, "threads", all_cores()),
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
