/* dama pdn check, and dama pdn convert. */
#include "input.h"
#include "tally.h"

#include "native/files/draft.h"
#include "native/interrupt.h"
#include "shared/pdn/text.h"
#include "shared/pdn/write.h"
#include "tools/progress.h"

#include "support/disk.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    GAMES_BETWEEN_GLANCES = 1024 /* at Ctrl-C, and for the count on a terminal */
};

typedef struct job {
    const task *task;
    FILE *out; /* where converted games go; NULL to check them */
    bool shows_progress;
    progress_line line;
    size_t bad_games, bad_files;
    bool incomplete; /* the output lacks something that the input had */
} job;

static void put(strbuf *text, FILE *out)
{
    fputs(strbuf_text(text), out);
    strbuf_free(text);
}

static void convert(job *j, const pdn_entry *entry)
{
    strbuf text = { 0 };
    if (!option_given(j->task->options, "game"))
        pdn_write_preface(&text, entry->preface);
    j->incomplete |= !pdn_write_entry(&text, entry);
    put(&text, j->out);
}

static bool glance(job *j, size_t games)
{
    if (games % GAMES_BETWEEN_GLANCES)
        return true;
    if (j->shows_progress)
        progress_show(&j->line, "%zu games", games);
    return !interrupt_pending(NULL) && !ferror(j->out ? j->out : stdout);
}

static bool go_through(job *j, pdn_reader *reader, const char *path, tally *sum)
{
    const task *t = j->task;
    dama_text name = input_name(path);
    size_t last = 0;
    for (const pdn_entry *entry; (entry = input_next(t, reader, &last));) {
        tally_add(sum, entry);
        if (!entry->legal) {
            progress_clear(&j->line);
            fprintf(stderr, "dama: %s\n", entry->error.message);
        }
        if (j->out)
            convert(j, entry);
        else if (t->json)
            print_entry_as_json(name.text, entry);
        if (!glance(j, sum->games))
            return dama_fail(t->err, "%s: stopped after %zu games", name.text, sum->games);
    }
    strbuf rest = { 0 };
    if (j->out && sum->games && !option_given(t->options, "game"))
        pdn_write_preface(&rest, pdn_reader_rest(reader));
    if (rest.length)
        put(&rest, j->out);
    return input_finish(t, reader, path, last);
}

static void take_file(job *j, const char *path)
{
    const task *t = j->task;
    tally sum = { 0 };
    pdn_reader *reader = input_open(t, path);
    bool whole = reader && go_through(j, reader, path, &sum);
    const char *page = reader ? pdn_reader_guess(reader) : NULL;

    progress_clear(&j->line);
    if (sum.games && !j->out && !t->json)
        tally_print(stdout, path, &sum, page);
    else if (j->out && (page || tally_has_guesses(&sum)))
        tally_print(stderr, path, &sum, page);
    if (!whole)
        fprintf(stderr, "dama: %s\n", t->err->message);
    j->bad_games += sum.bad;
    j->bad_files += !whole;
    j->incomplete |= !whole;
    pdn_reader_free(reader);
}

static void take_files(job *j)
{
    const options *o = j->task->options;
    bool fills_terminal = (j->out == stdout || j->task->json) && isatty(STDOUT_FILENO);
    j->shows_progress = !fills_terminal;
    for (size_t i = 2; i < o->word_count; i++)
        take_file(j, o->words[i]);
}

static bool verdict(const job *j)
{
    dama_error *err = j->task->err;
    if (j->bad_files)
        return dama_fail(err, "%zu of the files could not be read", j->bad_files);
    if (j->bad_games)
        return dama_fail(err, "%zu of the games could not be read%s", j->bad_games,
                         j->out && !j->incomplete ? ", and were copied as they are" : "");
    return !j->incomplete || dama_fail(err, "out of memory");
}

/* Games are only ever replaced by themselves. */
static bool may_replace(const task *t, const char *path)
{
    struct stat status;
    bool is_input = false;
    for (size_t i = 2; i < t->options->word_count; i++)
        is_input |= disk_same_file(t->options->words[i], path);
    if (is_input && option_given(t->options, "game"))
        return dama_fail(t->err,
                         "%s: with --game its other games would be lost; choose another name",
                         pdn_printable(path).text);
    return is_input || stat(path, &status) != 0 || !S_ISREG(status.st_mode) || !status.st_size ||
           dama_fail(t->err, "%s: it exists; choose another name, or remove it",
                     pdn_printable(path).text);
}

/* The output may be one of the inputs, so it is replaced only when nothing would be lost. */
static bool convert_into(job *j, const char *path)
{
    pdn_draft draft;
    dama_error *err = j->task->err;
    interrupt_hold(!isatty(STDIN_FILENO) || strcmp(j->task->options->words[2], "-") != 0);
    bool done = pdn_draft_open(&draft, path, err) && may_replace(j->task, path);
    if (done) {
        j->out = draft.fresh;
        take_files(j);
        if (ferror(draft.fresh) || !j->incomplete)
            done = pdn_draft_commit(&draft, err) && verdict(j);
        else
            done = dama_fail(err, "%s was not written, since it would be incomplete",
                             pdn_printable(path).text);
    }
    pdn_draft_close(&draft);
    return done;
}

static bool converts(const options *o)
{
    return strcmp(o->words[1], "convert") == 0;
}

static bool check_usage(const options *o, dama_error *err)
{
    if (converts(o) || strcmp(o->words[1], "check") == 0)
        return true;
    return dama_fail(err, "expected check or convert, not '%s'", pdn_printable(o->words[1]).text);
}

static bool run(const task *t)
{
    const char *output = option_text(t->options, "output");
    job j = { t, converts(t->options) ? stdout : NULL };
    if (option_given(t->options, "variant") && !task_variant(t))
        return false;
    if (output)
        return convert_into(&j, output);
    take_files(&j);
    return verdict(&j);
}

static const flag flags[] = {
    { "variant", "NAME", "the game, whatever the file says" },
    { "encoding", "NAME", "the file's code page, if the guess is wrong" },
    { "game", "N", "only this one of a file's games, counting from 1", TAKES_NUMBER, 1, INT64_MAX },
    { "output", "FILE", "the file to write (standard output)", .only_for = "convert" },
    { "json", NULL, "print one JSON object on each line", .only_for = "check" },
    { 0 },
};

const tool pdn_tool = {
    "pdn",
    "check|convert FILE...",
    "Check the games in PDN files, or rewrite them as PDN 3.0",
    flags,
    run,
    .least_words = 2,
    .most_words = SIZE_MAX,
    .check_usage = check_usage,
};
