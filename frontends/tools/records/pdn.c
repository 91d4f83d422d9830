/* dama pdn check, and dama pdn convert. */
#include "input.h"

#include "common/interrupt.h"
#include "pdn/draft.h"
#include "pdn/text.h"
#include "pdn/write.h"

#include "support/array.h"
#include "support/names.h"
#include "support/text.h"

#include <dama/fen.h>

#include <sys/stat.h>
#include <unistd.h>

enum {
    MOST_VARIANTS_NAMED = 32,
    GAMES_BETWEEN_GLANCES = 1024 /* at Ctrl-C, and for the count on a terminal */
};

typedef struct variant_count {
    const dama_variant *variant;
    bool guessed;
    size_t games;
} variant_count;

typedef struct tally {
    size_t games, bad, plies;
    variant_count variants[MOST_VARIANTS_NAMED];
} tally;

typedef struct job {
    const task *task;
    FILE *out; /* where converted games go; NULL to check them */
    bool shows_progress;
    size_t bad_games, bad_files;
    bool incomplete; /* the output lacks something that the input had */
} job;

static void count(tally *sum, const pdn_entry *entry)
{
    variant_count wanted = { entry->record->variant, entry->choice == PDN_GUESSED };
    sum->games++;
    sum->bad += !entry->legal;
    sum->plies += entry->legal ? entry->record->line.count : 0;
    for (variant_count *v = sum->variants; v < sum->variants + MOST_VARIANTS_NAMED; v++) {
        if (!v->games)
            *v = wanted;
        if (v->variant == wanted.variant && v->guessed == wanted.guessed) {
            v->games++;
            return;
        }
    }
}

static void print_tally(FILE *out, const char *path, const tally *sum, const char *page)
{
    fprintf(out, "%s: %zu %s, %zu legal, %zu plies\n", input_name(path).text, sum->games,
            sum->games == 1 ? "game" : "games", sum->games - sum->bad, sum->plies);
    for (size_t i = 0; i < MOST_VARIANTS_NAMED && sum->variants[i].games; i++)
        fprintf(out, "  %zu %s%s\n", sum->variants[i].games, sum->variants[i].variant->name,
                sum->variants[i].guessed
                    ? ", guessed from the board and the moves (--variant overrides)"
                    : "");
    if (page)
        fprintf(out, "  text read as %s, a guess (--encoding overrides)\n", page);
}

static bool has_guesses(const tally *sum)
{
    for (size_t i = 0; i < MOST_VARIANTS_NAMED; i++)
        if (sum->variants[i].guessed)
            return true;
    return false;
}

static json_t *json_player(const pdn_record *record, dama_side side)
{
    const char *name = pdn_player(record, side);
    return name ? json_string(pdn_printable(name).text) : json_null();
}

static void print_entry(const char *file, const pdn_entry *entry)
{
    const pdn_record *record = entry->record;
    json_t *object = json_pack(
        "{ss sI sI ss sb sb sI ss ss so so}", "file", file, "game", (json_int_t)entry->number,
        "line", (json_int_t)entry->line, "variant", record->variant->name, "guessed",
        entry->choice == PDN_GUESSED, "legal", entry->legal, "plies",
        (json_int_t)record->line.count, "fen", dama_fen_write(record->variant, &entry->end).text,
        "result", result_names[record->result], "white", json_player(record, DAMA_WHITE), "black",
        json_player(record, DAMA_BLACK));
    if (!entry->legal)
        json_object_set_new(object, "error", json_string(entry->error.message));
    print_json(object);
}

static void convert(job *j, const pdn_entry *entry)
{
    if (!j->task->options->flags[FLAG_GAME].given)
        pdn_write_preface(j->out, entry->preface.text, entry->preface.length);
    if (entry->legal)
        j->incomplete |= !pdn_write(j->out, entry->record);
    else if (entry->cut)
        j->incomplete = true;
    else
        pdn_write_unread(j->out, entry->source.text, entry->source.length, entry->lacks_ending);
}

static void wipe_progress(const job *j)
{
    if (j->shows_progress)
        fputs("\r\033[K", stderr);
}

static bool glance(const job *j, size_t games)
{
    if (games % GAMES_BETWEEN_GLANCES)
        return true;
    if (j->shows_progress)
        fprintf(stderr, "\r%zu games", games);
    return !interrupt_pending(NULL) && !ferror(j->out ? j->out : stdout);
}

static bool go_through(job *j, pdn_reader *reader, const char *path, tally *sum)
{
    const task *t = j->task;
    dama_text name = input_name(path);
    size_t last = 0;
    for (const pdn_entry *entry; (entry = input_next(t, reader, &last));) {
        count(sum, entry);
        if (!entry->legal) {
            wipe_progress(j);
            fprintf(stderr, "dama: %s\n", entry->error.message);
        }
        if (j->out)
            convert(j, entry);
        else if (t->json)
            print_entry(name.text, entry);
        if (!glance(j, sum->games))
            return dama_fail(t->err, "%s: stopped after %zu games", name.text, sum->games);
    }
    if (j->out && sum->games && !t->options->flags[FLAG_GAME].given)
        pdn_write_preface(j->out, pdn_reader_rest(reader).text, pdn_reader_rest(reader).length);
    return input_finish(t, reader, path, last);
}

static void take_file(job *j, const char *path)
{
    const task *t = j->task;
    tally sum = { 0 };
    pdn_reader *reader = input_open(t, path);
    bool whole = reader && go_through(j, reader, path, &sum);
    const char *page = reader ? pdn_reader_guess(reader) : NULL;

    wipe_progress(j);
    if (sum.games && !j->out && !t->json)
        print_tally(stdout, path, &sum, page);
    else if (j->out && (page || has_guesses(&sum)))
        print_tally(stderr, path, &sum, page);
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
    j->shows_progress = isatty(STDERR_FILENO) && !fills_terminal;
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
        is_input |= same_file(t->options->words[i], path);
    if (is_input && t->options->flags[FLAG_GAME].given)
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
    if (converts(o))
        return options_check(o, ~FLAG_BIT(JSON), "pdn convert", err);
    if (strcmp(o->words[1], "check") == 0)
        return options_check(o, ~FLAG_BIT(OUTPUT), "pdn check", err);
    return dama_fail(err, "expected check or convert, not '%s'", pdn_printable(o->words[1]).text);
}

static bool run(const task *t)
{
    const char *output = t->options->flags[FLAG_OUTPUT].text;
    job j = { t, converts(t->options) ? stdout : NULL };
    if (t->options->flags[FLAG_VARIANT].given && !task_variant(t))
        return false;
    if (output)
        return convert_into(&j, output);
    take_files(&j);
    return verdict(&j);
}

const tool pdn_tool = {
    "pdn",
    "check|convert FILE...",
    "Check the games in PDN files, or rewrite them as PDN 3.0",
    FLAG_BIT(VARIANT) | FLAG_BIT(ENCODING) | FLAG_BIT(GAME) | FLAG_BIT(OUTPUT) | FLAG_BIT(JSON),
    run,
    .least_words = 2,
    .most_words = SIZE_MAX,
    .check_usage = check_usage,
};
