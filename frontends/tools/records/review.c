/* dama review. */
#include "input.h"
#include "report.h"

#include "native/files/pdn_save.h"
#include "native/interrupt.h"
#include "shared/pdn/write.h"
#include "tools/progress.h"

#include "support/array.h"
#include "support/disk.h"
#include "support/strbuf.h"

#include <signal.h>

enum {
    /* A file is rewritten once the reviews that wait are this part of its size. So the bytes
     * written stay in proportion to those of the reviews. */
    REWRITE_PART = 4
};

typedef struct job {
    const task *task;
    pdn_appender output; /* its path is NULL if there is none */
    bool in_place;       /* the output is the file that is being read */
    pdn_change *waiting; /* to replace games there */
    size_t count, capacity;
    GPtrArray *texts; /* of those */
    uint64_t waiting_bytes, file_bytes;
    progress_line line;
    size_t reviewed, bad, unsettled;
} job;

/* While reviews wait, whatever asks the program to end must first let them be saved. */
static void hold_endings(bool hold)
{
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGTERM);
    sigaddset(&signals, SIGHUP);
    pthread_sigmask(hold ? SIG_BLOCK : SIG_UNBLOCK, &signals, NULL);
}

static bool must_stop(void *context)
{
    sigset_t signals;
    sigpending(&signals);
    return interrupt_pending(context) || sigismember(&signals, SIGTERM) ||
           sigismember(&signals, SIGHUP);
}

static void show_progress(void *context, size_t done, size_t total)
{
    progress_show(context, "Reviewing: %zu of %zu positions", done, total);
}

static review *run_review(job *j, const dama_game *game)
{
    const task *t = j->task;
    dama_level level;
    if (!task_analyst(t, dama_game_variant(game), &level))
        return NULL;
    if (level.random) {
        dama_fail(t->err, "the level %s does not search, so it cannot review", level.name);
        return NULL;
    }

    review_request request = { option_number(t->options, "seed", 0), must_stop, show_progress,
                               &j->line };
    interrupt_hold(true);
    if (dama_tablebase_wanted(level.tablebase, game))
        dama_tablebase_prepare(level.tablebase, dama_game_rule_set(game), must_stop, NULL);
    review *r = review_game(game, &level, &request, t->err);
    interrupt_hold(j->in_place || interrupt_pending(NULL));
    progress_clear(&j->line);
    return r;
}

static bool save_waiting(job *j)
{
    const task *t = j->task;
    struct stat status;
    bool saved = !j->count || pdn_save(j->output.path, option_text(t->options, "encoding"),
                                       j->waiting, j->count, t->err);
    j->file_bytes = stat(j->output.path, &status) == 0 ? (uint64_t)status.st_size : 0;
    j->waiting_bytes = j->count = 0;
    g_ptr_array_set_size(j->texts, 0);
    return saved;
}

/* Takes over the text. The first is saved at once, which shows whether the file can be written. */
static bool save(job *j, const pdn_entry *entry, char *text)
{
    if (!j->in_place) {
        autofree char *owned = text;
        return pdn_append(&j->output, owned, j->task->err);
    }
    g_ptr_array_add(j->texts, text);
    ARRAY_PUSH(j->waiting, j->count, j->capacity) =
        (pdn_change){ game_place_of(entry->number, entry->source), text };
    j->waiting_bytes += strlen(text);
    return j->waiting_bytes < j->file_bytes / REWRITE_PART || save_waiting(j);
}

static bool take_game(job *j, const pdn_entry *entry)
{
    const task *t = j->task;
    if (entry->choice == PDN_GUESSED)
        complain("game %zu is guessed to be %s (--variant overrides)", entry->number,
                 entry->tree->variant->name);

    dama_game *game = tree_game(entry->tree, entry->tree->end);
    review *r = run_review(j, game);
    if (r && !t->json && j->reviewed++)
        putchar('\n');
    if (r && t->json)
        report_as_json(entry, game, r);
    else if (r)
        report_as_text(entry, r);
    fflush(stdout);

    bool done = r != NULL;
    if (r && j->output.path) {
        review_annotate(r, entry->tree, false);
        done = save(j, entry, pdn_write_text(entry->tree));
    }
    free(r);
    dama_game_free(game);
    return done;
}

static void name_variants(const input *in, const pdn_entry *entry)
{
    strbuf names = { 0 };
    for (size_t i = 0; i < entry->also_fit_count; i++)
        strbuf_addf(&names, "%s %s", i + 1 < entry->also_fit_count ? "," : " or",
                    entry->also_fit[i]->name);
    complain("%s:%zu: game %zu could be %s%s", in->file.name, entry->line, entry->number,
             entry->tree->variant->name, names.text);
    strbuf_free(&names);
}

static bool take_games(job *j, input *in)
{
    dama_error *err = j->task->err;
    for (const pdn_entry *entry; (entry = input_next(in));) {
        if (entry->unknown_variant)
            complain("game %zu names the variant '%s', which is unknown", entry->number,
                     entry->unknown_variant);
        if (!entry->legal) {
            j->bad++;
            complain("%s", entry->error.message);
        } else if (entry->also_fit_count) {
            j->unsettled++;
            name_variants(in, entry);
        } else if (!take_game(j, entry)) {
            return false;
        }
    }
    input_print_encoding(in, stderr, "dama: ");
    if (!input_finish(in, err))
        return false;
    if (j->unsettled)
        return dama_fail(err, "%zu of the games fit several variants; say which with --variant",
                         j->unsettled);
    return !j->bad || dama_fail(err, "%zu of the games could not be read", j->bad);
}

static bool run(const task *t)
{
    const char *path = t->options->words[1], *output = option_text(t->options, "output");
    g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(free);
    const char *source = strcmp(path, "-") == 0 ? "/dev/stdin" : path;
    job j = { t, { output }, output && disk_same_file(source, output), .texts = texts };
    input in;

    hold_endings(j.in_place);
    bool checks_output = output && !j.in_place && access(output, F_OK) == 0;
    bool done = input_open(&in, t, path, (pdn_options){ .lists_fits = true }) &&
                (!checks_output || pdn_append(&j.output, "", t->err)) && take_games(&j, &in);
    done = (!j.in_place || save_waiting(&j)) && done;
    hold_endings(false);
    pdn_file_close(&in.file);
    free(j.waiting);
    return done;
}

static const flag flags[] = {
    { "variant", "NAME", "the game, whatever the file says" },
    { "encoding", "NAME", "the file's encoding, as iconv names it, if the guess is wrong" },
    { "game", "N", "only this one of a file's games, counting from 1", TAKES_NUMBER, 1, INT64_MAX },
    { "output", "FILE", "write the games there, with the review as comments" },
    { "level", "NAME", "who judges the moves (the level that gives hints)" },
    DEPTH_FLAG,
    NODES_FLAG,
    TIME_FLAG,
    SEED_FLAG,
    THREADS_FLAG,
    HASH_FLAG,
    JSON_FLAG,
    { 0 },
};

const tool review_tool = {
    "review",        "FILE", "Find the mistakes and the shots in the games of a PDN file",
    flags,           run,    .least_words = 1,
    .most_words = 1,
};
