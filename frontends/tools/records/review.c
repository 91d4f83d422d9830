/* dama review. */
#include "input.h"
#include "report.h"

#include "native/files/file.h"
#include "native/interrupt.h"
#include "tools/progress.h"

#include "support/disk.h"

typedef struct job {
    const task *task;
    const char *output; /* or NULL */
    bool in_place;      /* the output is the file that is being read */
    size_t reviewed;
} job;

static void show_progress(void *context, size_t done, size_t total)
{
    progress_show(context, "Reviewing: %zu of %zu positions", done, total);
}

static review *run_review(const task *t, const dama_game *game)
{
    dama_level level;
    if (!task_analyst(t, dama_game_variant(game), &level))
        return NULL;
    if (level.random) {
        dama_fail(t->err, "the level %s does not search, so it cannot review", level.name);
        return NULL;
    }

    progress_line line = { 0 };
    review_request request = { option_number(t->options, "seed", 0), interrupt_pending,
                               show_progress, &line };
    interrupt_hold(true);
    review *r = review_game(game, &level, &request, t->err);
    interrupt_hold(interrupt_pending(NULL));
    progress_clear(&line);
    return r;
}

/* Each game is saved as soon as it is done, and no game in the output is ever dropped. */
static bool save(const job *j, const pdn_entry *entry, const review *r)
{
    const task *t = j->task;
    const char *encoding = j->in_place ? option_text(t->options, "encoding") : NULL;
    pdn_place place = j->in_place ? pdn_place_of(entry) : (pdn_place){ 0 };
    review_annotate(r, entry->tree, NULL);
    return pdn_file_save(j->output, encoding, entry->tree, &place, t->err);
}

static bool take_game(job *j, const pdn_entry *entry)
{
    const task *t = j->task;
    if (entry->choice == PDN_GUESSED)
        fprintf(stderr, "dama: game %zu is guessed to be %s (--variant overrides)\n", entry->number,
                entry->tree->variant->name);

    dama_game *game = tree_game(entry->tree, entry->tree->end);
    review *r = run_review(t, game);
    if (r && !t->json && j->reviewed++)
        putchar('\n');
    if (r)
        (t->json ? report_as_json : report_as_text)(entry, game, r);
    fflush(stdout);

    bool done = r && (!j->output || save(j, entry, r));
    review_free(r);
    dama_game_free(game);
    return done;
}

static bool run(const task *t)
{
    const char *path = t->options->words[1], *output = option_text(t->options, "output");
    job j = { t, output, output && disk_same_file(path, output) };
    pdn_reader *reader = input_open(t, path);
    bool done = reader != NULL;
    size_t last = 0, bad = 0;

    for (const pdn_entry *entry; done && (entry = input_next(t, reader, &last));) {
        bad += !entry->legal;
        if (entry->legal)
            done = take_game(&j, entry);
        else
            fprintf(stderr, "dama: %s\n", entry->error.message);
    }
    done = done && input_finish(t, reader, path, last);
    pdn_reader_free(reader);
    return done && (!bad || dama_fail(t->err, "%zu of the games could not be read", bad));
}

static const flag flags[] = {
    { "variant", "NAME", "the game, whatever the file says" },
    { "encoding", "NAME", "the file's code page, if the guess is wrong" },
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
