/* dama pdn check, convert and find. */
#include "find.h"
#include "input.h"

#include "native/files/locked_file.h"
#include "native/interrupt.h"
#include "shared/pdn/splitter.h"
#include "shared/pdn/write.h"

#include "support/disk.h"
#include "support/memory.h"
#include "support/strbuf.h"

#include <dama/fen.h>

enum {
    GAMES_BETWEEN_GLANCES = 1024 /* at Ctrl-C, and for the count on a terminal */
};

typedef struct job {
    const task *task;
    FILE *out;      /* where converted games go; NULL to check them */
    finder *finder; /* NULL unless a position is looked for */
    bool in_place;  /* that will replace one of the inputs */
    bool shows_progress;
    progress_line line;
    size_t prose; /* the bytes written since the last game */
    size_t bad_games, bad_files;
    bool incomplete; /* the output lacks something that the input had */
} job;

/* What one file holds. */
typedef struct tally {
    size_t games, bad, plies;
    bool has_guesses;
    json_t *variants; /* how many games, by what is to be said of their variant */
} tally;

static void tally_add(tally *sum, const pdn_entry *entry)
{
    bool guessed = entry->choice == PDN_GUESSED;
    sum->games++;
    sum->bad += !entry->legal;
    sum->plies += entry->legal ? entry->plies : 0;
    sum->has_guesses |= guessed;
    if (entry->choice == PDN_REFUSED)
        return;

    const char *name = entry->unknown_variant;
    autofree char *unknown = name ? strf(", as the variant '%s' is unknown", name) : NULL;
    autofree char *words =
        strf(guessed ? "%s, guessed from the board and the moves%s (--variant overrides)" : "%s%s",
             entry->tree->variant->name, name ? unknown : "");
    field_set(sum->variants, words, json_integer(field_int(sum->variants, words) + 1LL));
}

static void tally_print(FILE *out, const tally *sum, const pdn_file *in)
{
    const char *words = NULL;
    json_t *games = NULL;
    fprintf(out, "%s: %zu %s, %zu legal, %zu plies\n", in->name, sum->games,
            sum->games == 1 ? "game" : "games", sum->games - sum->bad, sum->plies);
    json_object_foreach(sum->variants, words, games)
        fprintf(out, "  %d %s\n", field_int(sum->variants, words), words);
    input_print_encoding(in, out, "  ");
}

static json_t *json_player(const game_tree *tree, dama_side side)
{
    const char *name = tree_player(tree, side);
    autofree char *shown = name ? printable(name, ' ') : NULL;
    return json_text(shown);
}

static void print_entry_as_json(const char *file, const pdn_entry *entry)
{
    const game_tree *tree = entry->tree;
    const char *variant = entry->choice == PDN_REFUSED ? NULL : tree->variant->name;
    json_t *object = json_pack(
        "{so sI sI ss? sb sb sI ss ss so so}", "path", json_text(file), "game",
        (json_int_t)entry->number, "line", (json_int_t)entry->line, "variant", variant, "guessed",
        entry->choice == PDN_GUESSED, "legal", entry->legal, "plies", (json_int_t)entry->plies,
        "fen", dama_fen_write(tree->variant, &tree->end->position).text, "result",
        result_names[tree->outcome.result], "white", json_player(tree, DAMA_WHITE), "black",
        json_player(tree, DAMA_BLACK));
    if (!entry->legal)
        json_object_set_new(object, "error", json_text(entry->error.message));
    print_json(object);
}

static void convert_prose(job *j, const pdn_file *in, pdn_span prose)
{
    strbuf text = { 0 };
    if (!in->only)
        pdn_write_preface(&text, prose);
    if (j->prose + text.length + strlen("\n\n") <= PDN_MAX_TEXT_BYTES) {
        fputs(strbuf_text(&text), j->out);
        j->prose += text.length;
    } else {
        complain("%s: the text beside game %zu would be too long to read again", in->name,
                 in->last);
        j->incomplete = true;
    }
    strbuf_free(&text);
}

/* Move numbers, tags and escapes can take a game beyond a limit that it was within. */
static void convert(job *j, const pdn_file *in, const pdn_entry *entry)
{
    strbuf text = { 0 };
    convert_prose(j, in, entry->preface);
    j->incomplete |= !pdn_write_entry(&text, entry);
    if (entry->legal && !pdn_check_limits(text.text, NULL)) {
        pdn_entry as_written = *entry;
        as_written.legal = false;
        strbuf_free(&text);
        pdn_write_entry(&text, &as_written);
        complain("%s: game %zu would be too long to read again", in->name, entry->number);
        j->bad_games++;
        if (!pdn_check_limits(text.text, NULL)) {
            strbuf_free(&text);
            j->incomplete = true;
        }
    }
    fputs(strbuf_text(&text), j->out);
    j->prose = text.length ? 0 : j->prose;
    strbuf_free(&text);
}

static bool glance(job *j, size_t games)
{
    if (games % GAMES_BETWEEN_GLANCES)
        return true;
    if (j->shows_progress)
        progress_show(&j->line, "%zu games", games);
    return !interrupt_pending(NULL) && !ferror(j->out ? j->out : stdout);
}

static bool go_through(job *j, pdn_file *in, tally *sum)
{
    const task *t = j->task;
    for (const pdn_entry *entry; (entry = pdn_file_next(in));) {
        tally_add(sum, entry);
        if (!entry->legal) {
            progress_clear(&j->line);
            complain("%s", entry->error.message);
        }
        if (j->out)
            convert(j, in, entry);
        else if (j->finder)
            finder_take(j->finder, in->name, entry);
        else if (t->json)
            print_entry_as_json(in->name, entry);
        if (!glance(j, sum->games))
            return dama_fail(t->err, "%s: stopped after %zu games", in->name, sum->games);
    }
    if (j->out && sum->games)
        convert_prose(j, in, pdn_reader_rest(in->reader));
    return pdn_file_finish(in, t->err);
}

static void take_file(job *j, const char *path)
{
    const task *t = j->task;
    tally sum = { .variants = json_object() };
    pdn_file in;
    bool whole = input_open(&in, t, path, (pdn_options){ .omits_moves = !j->out }) &&
                 go_through(j, &in, &sum);

    progress_clear(&j->line);
    const decoder *text = &in.decoder;
    if (sum.games && !j->out && !j->finder && !t->json)
        tally_print(stdout, &sum, &in);
    else if (sum.games &&
             (text->guessed || text->lossy || ((j->out || j->finder) && sum.has_guesses)))
        tally_print(stderr, &sum, &in);
    if (!whole)
        complain("%s", t->err->message);
    j->bad_games += sum.bad;
    j->bad_files += !whole;
    j->incomplete |= !whole || (text->lossy && j->in_place);
    json_decref(sum.variants);
    pdn_file_close(&in);
}

static void take_files(job *j)
{
    const options *o = j->task->options;
    bool fills_terminal = (j->out == stdout || j->finder || j->task->json) && isatty(STDOUT_FILENO);
    j->shows_progress = !fills_terminal;
    for (size_t i = 2; i < o->word_count; i++)
        take_file(j, o->words[i]);
}

static bool verdict(const job *j)
{
    dama_error *err = j->task->err;
    if (j->bad_files)
        return dama_fail(err, "%zu of the files could not be read", j->bad_files);
    if (j->incomplete)
        return dama_fail(err, "the output is incomplete");
    return !j->bad_games || dama_fail(err, "%zu of the games could not be %s", j->bad_games,
                                      j->out ? "converted, and were copied as they are" : "read");
}

/* Games are only ever replaced by themselves. */
static bool may_replace(job *j, const locked_file *output)
{
    const task *t = j->task;
    for (size_t i = 2; i < t->options->word_count; i++)
        j->in_place |= disk_same_file(t->options->words[i], output->path);
    if (j->in_place && option_given(t->options, "game"))
        return dama_fail(t->err,
                         "%s: with --game its other games would be lost; choose another name",
                         output->name);
    return j->in_place || !output->status.st_size ||
           dama_fail(t->err, "%s: it exists; choose another name, or remove it", output->name);
}

/* The output may be one of the inputs, so it is replaced only when nothing would be lost. */
static bool convert_into(job *j, const char *path)
{
    dama_error *err = j->task->err;
    interrupt_hold(!isatty(STDIN_FILENO) || strcmp(j->task->options->words[2], "-") != 0);
    g_autoptr(locked_file) output = locked_open(path, err);
    if (!output || !may_replace(j, output) || !locked_begin(output, err))
        return false;
    j->out = output->out;
    take_files(j);
    if (j->incomplete && !ferror(j->out))
        return dama_fail(err, "%s was not written, since it would be incomplete", output->name);
    return locked_commit(output, err) && verdict(j);
}

static bool find(const task *t)
{
    finder f = { t };
    job j = { t, .finder = &f };
    if (!finder_start(&f))
        return false;
    take_files(&j);
    return finder_finish(&f) && verdict(&j);
}

static bool run(const task *t)
{
    const char *output = option_text(t->options, "output");
    job j = { t, strcmp(t->options->words[1], "convert") == 0 ? stdout : NULL };
    if (strcmp(t->options->words[1], "find") == 0)
        return find(t);
    if (output)
        return convert_into(&j, output);
    take_files(&j);
    return verdict(&j);
}

static const flag flags[] = {
    INPUT_FLAGS,
    { "output", "FILE", "the file to write (standard output)", .only_for = "convert" },
    { "fen", "FEN", "the position to look for", .only_for = "find" },
    { "json", NULL, "print one JSON object on each line", .only_for = "check or find" },
    { 0 },
};

const tool pdn_tool = {
    "pdn",
    "check|convert|find FILE...",
    "Check PDN files, rewrite them as PDN 3.0, or find a position",
    flags,
    run,
    .has_no_default_variant = true,
};
