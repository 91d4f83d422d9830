/* dama puzzles. */
#include "miner.h"

#include "native/files/pdn_save.h"
#include "native/interrupt.h"
#include "shared/pdn/write.h"
#include "shared/text/movetext.h"
#include "tools/records/input.h"

#include "support/memory.h"

#include <dama/fen.h>

#include <unistd.h>

enum {
    USUAL_COUNT = 100,
    USUAL_NODES = 1000000,
    PATIENCE = 1000, /* games in a row with nothing new in them */
    PLAY_NOISE = 15
};

static void print_puzzle(const task *t, const puzzle *p)
{
    const review_line *line = &p->solution;
    dama_text fen = dama_fen_write(t->variant, &p->start);
    autofree char *solution =
        movetext_write(t->variant, &p->start, p->start.turn != t->variant->start.turn, line->moves,
                       (size_t)line->length);
    json_t *themes = json_array();
    strbuf names = { 0 };
    for (int theme = 0; theme < PUZZLE_THEMES; theme++) {
        if (p->themes >> theme & 1) {
            json_array_append_new(themes, json_string(puzzle_theme_names[theme]));
            strbuf_addf(&names, ", %s", puzzle_theme_names[theme]);
        }
    }
    print_either(t->json,
                 json_pack("{ss so so si}", "fen", fen.text, "solution",
                           json_moves(t->variant, &p->start, line->moves, line->length), "themes",
                           themes, "difficulty", p->difficulty),
                 "%s\n    difficulty %d%s: %s\n", fen.text, p->difficulty, strbuf_text(&names),
                 solution);
    strbuf_free(&names);
}

/* Every game is read as its own tags say, so that a file for another variant is refused. A task
 * with no variant yet takes that of the first. */
static bool read_puzzles(task *t, const char *path, puzzle_list *list)
{
    pdn_file in;
    bool read = pdn_file_open(&in, strcmp(path, "-") == 0 ? NULL : path,
                              &(file_options){ { t->setup } }, t->err);
    for (const pdn_entry *entry; read && (entry = pdn_file_next(&in));) {
        t->variant = t->variant ? t->variant : entry->tree->variant;
        read = puzzles_add(list, entry, in.name, t->variant, t->err);
    }
    read = read && pdn_file_finish(&in, t->err);
    pdn_file_close(&in);
    return read;
}

static bool settle_variant(task *t)
{
    return t->variant || (t->variant = dama_setup_variant(t->setup, NULL, t->err));
}

static bool read_shipped(task *t, puzzle_list *list)
{
    autofree char *path = puzzles_path(t->setup, t->variant);
    return access(path, F_OK) == 0
               ? read_puzzles(t, path, list)
               : dama_fail(t->err, "%s comes with no puzzles; dama puzzles mine finds some",
                           t->variant->name);
}

static bool list_puzzles(task *t)
{
    const char *const *files = t->options->words + 2;
    puzzle_list list = { 0 };
    bool read = *files || (settle_variant(t) && read_shipped(t, &list));
    while (read && *files)
        read = read_puzzles(t, *files++, &list);
    for (size_t i = 0; read && i < list.count && i < option_number(t->options, "count", SIZE_MAX);
         i++)
        print_puzzle(t, &list.items[i]);
    free(list.items);
    return read;
}

typedef struct job {
    task *task;
    miner miner;
    pdn_appender output;
    size_t wanted, games;
    progress_line line;
} job;

static bool save(job *j, dama_rule_set rule_set, const puzzle *p)
{
    game_tree *tree = puzzle_tree(j->task->variant, rule_set, p);
    autofree char *text = pdn_write_text(tree);
    tree_free(tree);
    if (!pdn_append(&j->output, text, j->task->err))
        return false;
    miner_keep(&j->miner, p);
    progress_clear(&j->line);
    print_puzzle(j->task, p);
    return true;
}

static void begin_game(job *j)
{
    progress_show(&j->line, "%zu puzzles, after %zu games", j->miner.count, j->games++);
}

static bool mine_game(job *j, const game_tree *tree)
{
    puzzle p;
    dama_game *game = tree_game(tree, tree->end);
    bool good = dama_game_seek(game, 0);
    begin_game(j);
    while (good && j->miner.count < j->wanted && miner_find(&j->miner, game, &p))
        good = save(j, tree->rule_set, &p);
    dama_game_free(game);
    return good && !j->miner.analyst.failed;
}

static bool mine_own_game(job *j, dama_engine *player, uint64_t seed)
{
    puzzle p;
    dama_rule_set rule_set = task_rule_set(j->task);
    dama_game *game = allocated(dama_game_new(j->task->variant, rule_set, NULL));
    begin_game(j);
    bool found = miner_play(&j->miner, player, game, seed, &p);
    dama_game_free(game);
    return found ? save(j, rule_set, &p) : !j->miner.analyst.failed;
}

/* A game gives one puzzle at the most, and its seed comes from the number so far. So a run that is
 * stopped and resumed makes the same file. */
static bool mine_own_games(job *j)
{
    const task *t = j->task;
    const dama_level *found = dama_setup_level(t->setup, t->variant, "selfplay", t->err);
    if (!found)
        return false;
    dama_level player = *found;
    player.noise = PLAY_NOISE;
    player.threads = 1;
    dama_engine *engine = allocated(dama_engine_new(t->variant, &player));

    uint64_t seed = dama_hash_mix(4, options_seed(t->options));
    bool good = true;
    for (size_t barren = 0; good && j->miner.count < j->wanted;) {
        size_t count = j->miner.count;
        good = mine_own_game(j, engine, dama_hash_mix(dama_hash_mix(seed, count), barren));
        barren = j->miner.count > count ? 0 : barren + 1;
        if (barren == PATIENCE)
            good = dama_fail(t->err, "the last %d games had no new puzzle", PATIENCE);
    }
    dama_engine_free(engine);
    return good;
}

static bool start_miner(job *j)
{
    const task *t = j->task;
    dama_level level;
    if (j->miner.analyst.engine)
        return true;
    if (!task_analyst(t, t->variant, &level))
        return false;
    if (level.random)
        return dama_fail(t->err, "the level %s does not search, so it cannot check a puzzle",
                         level.name);
    /* Without them, a lead in an ending that is a dead draw would pass for a win. */
    dama_tablebase_prepare(level.tablebase, task_rule_set(t), interrupt_pending, NULL);
    j->miner.analyst = (analyst){ allocated(dama_engine_new(t->variant, &level)), t->err };
    return panel_open(&j->miner.panel, t->setup, t->variant, t->err);
}

/* A file of puzzles is for one variant: that of its puzzles so far, or else of the first game. */
static bool mine_file(job *j, const char *path)
{
    task *t = j->task, as_given = *t;
    as_given.variant = option_given(t->options, "variant") ? t->variant : NULL;
    pdn_file in;
    bool good = input_open(&in, &as_given, path, (pdn_options){ 0 });
    const pdn_entry *entry = NULL;
    while (good && j->miner.count < j->wanted && (entry = pdn_file_next(&in))) {
        progress_clear(&j->line);
        if (entry->legal && !t->variant) {
            t->variant = entry->tree->variant;
            input_print_guess(entry);
        }
        if (!entry->legal)
            complain("%s", entry->error.message);
        else if (entry->tree->variant != t->variant)
            complain("%s:%zu: game %zu is left out: it is of %s, and not of %s", in.name,
                     entry->line, entry->number, entry->tree->variant->name, t->variant->name);
        else
            good = start_miner(j) && mine_game(j, entry->tree);
    }
    good = good && (j->miner.count >= j->wanted || pdn_file_finish(&in, t->err));
    pdn_file_close(&in);
    return good;
}

/* Takes stock of what the output already has. */
static bool resume(job *j)
{
    struct stat status;
    puzzle_list list = { 0 };
    bool good = stat(j->output.path, &status) != 0 || !status.st_size ||
                (read_puzzles(j->task, j->output.path, &list) && start_miner(j));
    for (size_t i = 0; good && i < list.count; i++)
        miner_keep(&j->miner, &list.items[i]);
    free(list.items);
    return good && pdn_append(&j->output, "", j->task->err);
}

static bool mine_puzzles(task *t)
{
    const options *o = t->options;
    const char *const *files = o->words + 2;
    job j = { t,
              { .nodes = option_number(o, "nodes", USUAL_NODES),
                .quota = option_number(o, "each", SIZE_MAX) },
              { option_text(o, "output") },
              option_number(o, "count", *files ? SIZE_MAX : USUAL_COUNT) };
    interrupt_hold(true);
    bool good =
        resume(&j) && (*files || (settle_variant(t) && start_miner(&j) && mine_own_games(&j)));
    while (good && *files)
        good = mine_file(&j, *files++);

    progress_clear(&j.line);
    if (!t->json && (good || j.games))
        printf("Games searched: %zu. Puzzles in %s: %zu.\n", j.games, j.output.path, j.miner.count);
    if (!good && interrupt_pending(NULL))
        dama_fail(t->err, "interrupted; the same command goes on");
    miner_free(&j.miner);
    return good;
}

static bool mines(const options *o)
{
    return strcmp(o->words[1], "mine") == 0;
}

static bool run(const task *given)
{
    task t = *given;
    return mines(t.options) ? mine_puzzles(&t) : list_puzzles(&t);
}

static bool check_usage(const options *o, dama_error *err)
{
    uint64_t count = option_number(o, "count", o->word_count > 2 ? 0 : USUAL_COUNT);
    if (mines(o) && !option_given(o, "output"))
        return dama_fail(err, "say where the puzzles are to go, with --output FILE");
    return count <= option_number(o, "each", count) * PUZZLE_HARDEST ||
           dama_fail(err, "--each is too small: %d difficulties cannot make up the count",
                     PUZZLE_HARDEST);
}

static const flag flags[] = {
    VARIANT_FLAG,
    { "count", "N", "how many to list (all), or for the output to hold (100; all that files have)",
      TAKES_NUMBER, 1, 1000000 },
    { "output", "FILE", "the PDN file to add them to", .only_for = "mine" },
    { "each", "N", "the most of any one difficulty", TAKES_NUMBER, 1, 1000000, .only_for = "mine" },
    { "nodes", "N", "the least search that checks a move (1000000)", TAKES_NUMBER, 1000,
      1000000000000, .only_for = "mine" },
    { "level", "NAME", "who checks the moves (the level that gives hints)", .only_for = "mine" },
    { "encoding", "NAME", "the games' encoding, as iconv names it, if the guess is wrong",
      .only_for = "mine" },
    RULES_FLAG("standard"),
    THREADS_FLAG,
    SEED_FLAG,
    JSON_FLAG,
    { 0 },
};

const tool puzzles_tool = {
    "puzzles",
    "list|mine [FILE...]",
    "List puzzles, or find them in self-play or in PDN files",
    flags,
    run,
    .has_no_default_variant = true,
    .check_usage = check_usage,
};
