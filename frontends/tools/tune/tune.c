/* dama tune: plays rounds of SPSA, keeps their progress, and measures the result. */
#include "spsa.h"

#include "native/files/locked_file.h"
#include "tools/match/match.h"
#include "tools/match/openings.h"

#include "support/disk.h"

#include <inttypes.h>

#define EXTENSION ".tune"

enum {
    USUAL_GAMES = 4000,
    USUAL_NODES = 2000,
    GAMES_FOR_A_CLOSING_GAME = 4,
    SECONDS_BETWEEN_SAVES = 5
};

typedef struct tuner {
    const task *task;
    match_terms terms;
    const GPtrArray *openings;
    tuning run;
    size_t planned; /* games, counting those of the runs that it began from */
    int jobs;
} tuner;

static bool is_file(const char *word)
{
    return g_str_has_suffix(word, EXTENSION) || strchr(word, '/');
}

/* Moves the values to the mean of the runs so far, each counting by its games. */
static bool combine(tuner *u, const char *path, dama_error *err)
{
    tuning other = u->run;
    FILE *file = fopen(path, "re");
    if (!file)
        return dama_fail(err, "%s: %s", path, strerror(errno));
    bool read = tuning_read(&other, file, path, err);
    fclose(file);
    u->run.games += other.games;
    for (size_t i = 0; read && other.games && i < other.count; i++) {
        double *mean = &u->run.parameters[i].value;
        *mean += (other.parameters[i].value - *mean) * (double)other.games / (double)u->run.games;
    }
    return read;
}

static bool read_words(tuner *u, dama_error *err)
{
    const char *const *words = u->task->options->words + 1;
    for (const char *const *word = words; *word; word++)
        if (!is_file(*word) && !tuning_add(&u->run, *word, err))
            return false;
    for (const char *const *word = words; *word; word++)
        if (is_file(*word) && !combine(u, *word, err))
            return false;
    return u->run.count || dama_fail(err, "name the weights or search settings to tune");
}

/* Without --output it has a name that only the same command gives. */
static locked_file *open_progress(const tuner *u, dama_error *err)
{
    const options *o = u->task->options;
    if (option_given(o, "output"))
        return locked_open(option_text(o, "output"), err);

    tuning begun = u->run;
    const dama_limits *limits = &begun.level->limits;
    begun.seed = option_number(o, "seed", 0);
    autofree char *state = tuning_write(&begun),
                  *key = strf("%s %d %" PRIu64 " %g %d", state, limits->depth, limits->nodes,
                              limits->seconds, u->terms.rule_set),
                  *folder = user_path("XDG_STATE_HOME", ".local/state", "tuning");
    g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, key, -1);
    autofree char *path = strf("%s/%.16s" EXTENSION, folder, digest);
    bool ready = *folder ? disk_make_folders(folder, err)
                         : dama_fail(err, "there is no folder for its progress; give --output");
    return ready ? locked_open(path, err) : NULL;
}

static bool resume(tuner *u, const locked_file *file, dama_error *err)
{
    size_t joined = u->run.games;
    bool is_begun = file->in && file->status.st_size;
    if (is_begun && !tuning_read(&u->run, file->in, file->name, err))
        return false;
    if (u->run.games < joined)
        return dama_fail(err, "%s: it holds another run; choose another name", file->name);
    if (is_begun)
        complain("going on after %zu games", u->run.games);
    u->terms.seed = u->run.seed = option_number(u->task->options, "seed", u->run.seed);
    return true;
}

static bool save(const tuning *run, locked_file *file, dama_error *err)
{
    autofree char *text = tuning_write(run);
    return locked_write(file, text, strlen(text), err);
}

static void show_progress(const tuner *u, progress_line *line, double seconds_a_game)
{
    const tuning *run = &u->run;
    strbuf values = { 0 };
    for (const parameter *p = run->parameters; p < run->parameters + run->count; p++)
        strbuf_addf(&values, ", %s %.0f", p->setting->name, p->value);
    progress_show(line, "%zu of %zu games, %.0f s to go%.40s", run->games, u->planned,
                  seconds_a_game * fmax(0, (double)u->planned - (double)run->games),
                  strbuf_text(&values));
    strbuf_free(&values);
}

static bool play_rounds(tuner *u, locked_file *file, dama_error *err)
{
    tuning *run = &u->run;
    progress_line line = { 0 };
    size_t before = run->games;
    double started = clock_now(), saved = started;
    bool good = save(run, file, err);
    while (good && run->games < u->planned) {
        good = spsa_round(run, &u->terms, u->openings, u->planned - run->games, u->jobs, err);
        if (!good || run->games >= u->planned || clock_now() - saved > SECONDS_BETWEEN_SAVES) {
            good &= save(run, file, err);
            saved = clock_now();
        }
        if (good)
            show_progress(u, &line, (clock_now() - started) / (double)(run->games - before));
    }
    progress_clear(&line);
    return good;
}

static void print_result(const tuner *u, const scoreboard *board)
{
    const tuning *run = &u->run;
    if (u->task->json) {
        print_json(json_pack("{ss ss sI so so so*}", "variant", run->variant->name, "level",
                             run->level->name, "games", (json_int_t)run->games, "seed",
                             json_seed(run->seed), "values", tuned_fields(run), "match",
                             board->scored ? scoreboard_json(board) : NULL));
        return;
    }
    printf("-- Tuned by %zu games, from seed %" PRIu64 ".%s\n", run->games, run->seed,
           board->scored ? " A fresh match against where it began:" : "");
    if (board->scored)
        scoreboard_print_score(board, "-- ");
    autojson *fields = tuned_fields(run);
    print_level(run->level->name, run->variant, fields);
}

/* Its seed is not the rounds', so it has openings that the values were not fitted to. */
static bool play_closing_match(const tuner *u, dama_error *err)
{
    size_t usual = 2 * (u->planned / GAMES_FOR_A_CLOSING_GAME / 2);
    match_terms terms = u->terms;
    scoreboard board = { &terms, option_number(u->task->options, "match", MAX(usual, 2)) };
    terms.seed = dama_hash_mix(4, terms.seed);
    terms.entrants[0].name = "tuned";
    terms.entrants[0].level = tuned_level(&u->run);
    bool played = match_play(&board, u->openings, u->jobs, (pdn_appender){ 0 }, err);
    if (played)
        print_result(u, &board);
    free(board.unpaired);
    return played;
}

static bool tune(tuner *u, dama_error *err)
{
    g_autoptr(locked_file) file = open_progress(u, err);
    if (!file || !resume(u, file, err))
        return false;
    interrupt_hold(true);
    if (!play_rounds(u, file, err) || !play_closing_match(u, err))
        return interrupt_pending(NULL) && dama_fail(err, "interrupted; the same command goes on");
    if (!option_given(u->task->options, "output"))
        unlink(file->path);
    return true;
}

/* Thousands of games are needed, so they are quick unless the flags say otherwise. */
static void limit_nodes(const options *o, dama_limits *limits)
{
    limits->nodes = limits->nodes ? MIN(limits->nodes, USUAL_NODES) : USUAL_NODES;
    limits->seconds = 0;
    options_limits(o, limits);
}

static bool run(const task *t)
{
    const options *o = t->options;
    const char *name = option_text(o, "level");
    const dama_level *named = dama_setup_level(t->setup, t->variant, name, t->err);
    tuner u = { t, .jobs = (int)option_number(o, "jobs", (uint64_t)dama_cores()) };
    if (!named || !match_settle(&u.terms, t, named->name, named->name))
        return false;
    if (named->random)
        return dama_fail(t->err, "level '%s' does not search, so it has nothing to tune",
                         named->name);

    for (int i = 0; i < 2; i++)
        limit_nodes(o, &u.terms.entrants[i].level.limits);
    u.run = (tuning){ t->variant, &u.terms.entrants[1].level, .seed = u.terms.seed };
    g_autoptr(GPtrArray) openings = openings_read(&u.terms, t);
    if (!openings || !read_words(&u, t->err))
        return false;
    u.openings = openings;
    u.planned = u.run.games + option_number(o, "games", u.run.games ? 0 : USUAL_GAMES);
    return tune(&u, t->err);
}

static const flag flags[] = {
    VARIANT_FLAG,
    RULES_FLAG("tournament"),
    { "level", "NAME", "the level to tune" },
    { "games", "N", "how many games to tune by (4000)", TAKES_NUMBER, 0, 100000000 },
    { "match", "N", "how many for the closing match (a quarter as many)", TAKES_NUMBER, 0,
      10000000 },
    DEPTH_FLAG,
    { "nodes", "N", "how many nodes for a move (at most 2000)", TAKES_NUMBER, 1, INT64_MAX },
    { "time", "SECONDS", "how long for a move", TAKES_SECONDS },
    { "fen", "FEN", "the opening; - reads one from each line of input" },
    { "openings", "FILE", "a FEN or a list of moves on each line", .excludes = { "fen" } },
    { "jobs", "N", "how many games at a time (one for each core)", TAKES_NUMBER, 1,
      DAMA_MAX_THREADS },
    { "output", "FILE",
      "the .tune file to keep the run in; list several after the fields to join them" },
    HASH_FLAG,
    THREADS_FLAG,
    SEED_FLAG,
    JSON_FLAG,
    { 0 },
};

const tool tune_tool = {
    "tune", "FIELD...", "Tune a level's weights or search settings by games, and print them as Lua",
    flags,  run,
};
