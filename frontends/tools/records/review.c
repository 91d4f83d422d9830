/* dama review. */
#include "input.h"

#include "native/files/pdn_save.h"
#include "native/interrupt.h"
#include "shared/pdn/write.h"
#include "shared/review/view.h"
#include "shared/text/words.h"

#include "support/array.h"
#include "support/disk.h"
#include "support/strbuf.h"

#include <dama/private/tablebase.h>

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

static const char *name_of(review_verdict verdict)
{
    return verdict == REVIEW_GOOD ? "good" : review_verdict_name(verdict);
}

static json_t *json_line(const dama_game *game, size_t ply, const review_line *line)
{
    return json_moves(dama_game_variant(game), &dama_game_at(game, ply)->position, line->moves,
                      line->length);
}

static json_t *json_shot(const dama_game *game, size_t ply, const review_shot *shot)
{
    if (!shot->line.length)
        return json_null();
    return json_pack("{so si si sb}", "pv", json_line(game, ply, &shot->line), "given", shot->given,
                     "taken", shot->taken, "crowns", shot->crowns);
}

static void print_move(size_t number, const dama_game *game, const review *r, size_t ply)
{
    const review_move *move = &r->moves[ply];
    json_t *played =
        json_line(game, ply, &(review_line){ 1, { dama_game_at(game, ply + 1)->move } });
    print_json(json_pack(
        "{sI sI ss sO si sf sf ss so so so}", "game", (json_int_t)number, "ply",
        (json_int_t)ply + 1, "side", side_names[move->side], "move", json_array_get(played, 0),
        "white_score", review_point_at(r, ply + 1).score, "white_chances",
        review_point_at(r, ply + 1).chances, "chances_lost", move->loss, "verdict",
        name_of(move->verdict), "better", json_line(game, ply, &move->better), "missed",
        json_shot(game, ply, &move->missed), "allowed", json_shot(game, ply + 1, &move->allowed)));
    json_decref(played);
}

static json_t *json_counts(const size_t counts[REVIEW_VERDICTS])
{
    json_t *object = json_object();
    for (review_verdict verdict = REVIEW_GOOD; verdict < REVIEW_VERDICTS; verdict++)
        json_object_set_new(object, name_of(verdict), json_integer((json_int_t)counts[verdict]));
    return object;
}

static void report_as_json(const pdn_entry *entry, const dama_game *game, const review *r)
{
    for (size_t ply = 0; ply < r->plies; ply++)
        print_move(entry->number, game, r, ply);
    print_json(json_pack("{sI ss sI s{so so}}", "game", (json_int_t)entry->number, "variant",
                         entry->tree->variant->name, "plies", (json_int_t)r->plies, "verdicts",
                         "white", json_counts(r->counts[DAMA_WHITE]), "black",
                         json_counts(r->counts[DAMA_BLACK])));
}

/* The caller frees it. */
static char *player(const game_tree *tree, dama_side side)
{
    const char *name = tree_player(tree, side);
    return printable(name && *name ? name : words_for_side(side), ' ');
}

static void report_as_text(const pdn_entry *entry, const review *r)
{
    const game_tree *tree = entry->tree;
    autofree char *first = player(tree, tree->variant->start.turn);
    autofree char *second = player(tree, dama_opponent(tree->variant->start.turn));
    printf("Game %zu: %s - %s, %s, %s\n\n", entry->number, first, second,
           pdn_result(tree->variant, tree->outcome.result), tree->variant->name);
    if (!r->plies) {
        autofree char *score = review_score_text(r->start.score);
        printf("It has no moves, and stands at %s.\n", score);
        return;
    }

    autojson *view = review_view(r, tree->variant, tree->end);
    print_review(view);
}

/* While reviews wait, whatever asks the program to end must first let them be saved. */
static void hold_endings(bool hold)
{
    struct sigaction hangup;
    sigaction(SIGHUP, NULL, &hangup);
    signal_hold(SIGTERM, hold);
    signal_hold(SIGHUP, hold && hangup.sa_handler != SIG_IGN); /* or it would defeat nohup */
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

    review_request request = { option_number(t->options, "seed", 0), interrupt_pending,
                               show_progress, &j->line };
    interrupt_hold(true);
    if (dama_tablebase_wanted(level.tablebase, game))
        dama_tablebase_prepare(level.tablebase, dama_game_rule_set(game), interrupt_pending, NULL);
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
    ARRAY_PUSH(j->waiting, j->count, j->capacity) = (pdn_change){ pdn_place(entry), text };
    j->waiting_bytes += strlen(text);
    return j->waiting_bytes < j->file_bytes / REWRITE_PART || save_waiting(j);
}

static bool take_game(job *j, const pdn_entry *entry)
{
    const task *t = j->task;
    input_print_guess(entry);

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
        review_annotate(r, entry->tree, NULL, false);
        done = save(j, entry, pdn_write_text(entry->tree));
    }
    free(r);
    dama_game_free(game);
    return done;
}

static void name_variants(const pdn_file *in, const pdn_entry *entry)
{
    strbuf names = { 0 };
    for (size_t i = 0; i < entry->also_fit_count; i++)
        strbuf_addf(&names, "%s %s", i + 1 < entry->also_fit_count ? "," : " or",
                    entry->also_fit[i]->name);
    complain("%s:%zu: game %zu could be %s%s", in->name, entry->line, entry->number,
             entry->tree->variant->name, names.text);
    strbuf_free(&names);
}

static bool take_games(job *j, pdn_file *in)
{
    dama_error *err = j->task->err;
    for (const pdn_entry *entry; (entry = pdn_file_next(in));) {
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
    if (!pdn_file_finish(in, err))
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
    pdn_file in;

    hold_endings(j.in_place);
    bool checks_output = output && !j.in_place && access(output, F_OK) == 0;
    bool done = input_open(&in, t, path, (pdn_options){ .lists_fits = true }) &&
                (!checks_output || pdn_append(&j.output, "", t->err)) && take_games(&j, &in);
    done = (!j.in_place || save_waiting(&j)) && done;
    hold_endings(false);
    pdn_file_close(&in);
    free(j.waiting);
    return done;
}

static const flag flags[] = {
    INPUT_FLAGS,
    { "output", "FILE", "write the games there, with the review as comments" },
    { "level", "NAME", "who judges the moves (the level that gives hints)" },
    SEARCH_FLAGS,
    JSON_FLAG,
    { 0 },
};

const tool review_tool = {
    "review", "FILE", "Find the mistakes and the shots in the games of a PDN file",
    flags,    run,    .has_no_default_variant = true,
};
