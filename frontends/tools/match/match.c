/* dama match: settles the terms, and shares the games out among threads. */
#include "opening.h"
#include "record.h"
#include "scoreboard.h"

#include "native/interrupt.h"
#include "tools/progress.h"
#include "tools/threads.h"

#include <pthread.h>
#include <string.h>

enum {
    USUAL_GAMES = 100,
    USUAL_GAMES_FOR_A_TEST = 20000,
    USUAL_PATIENCE = 10,
    PATIENCE_WHEN_UNTIMED = 60 /* for a search to a depth or a number of nodes */
};

typedef struct match {
    const match_terms *terms;
    const display *display;
    pthread_mutex_t lock; /* guards the rest */
    scoreboard board;
    record record;
    progress_line line;
    size_t next;
    bool failed;
    dama_error *err;
} match;

/* After a verdict, a pair that has been begun is still finished. */
static bool has_game_left(const match *m)
{
    return !m->failed && m->next < m->board.planned &&
           (m->board.test.verdict == SPRT_UNDECIDED || m->next % 2);
}

static void show_progress(match *m)
{
    if (progress_is_due(&m->line))
        progress_show(&m->line, "%s", standing_of(&m->board).text);
}

/* Called with the lock held, which it lets go of while the game is played. */
static bool play_game(match *m, player *const players[2], size_t number, dama_error *err)
{
    game_report report;
    pthread_mutex_unlock(&m->lock);
    bool played = referee_game(m->terms, players, number, &report, err);
    pthread_mutex_lock(&m->lock);
    if (!played)
        return false;

    scoreboard_add(&m->board, &report);
    bool recorded = record_add(&m->record, m->terms, &report, err);
    progress_clear(&m->line);
    m->display->game(&m->board, &report);
    show_progress(m);
    dama_game_free(report.game);
    return recorded;
}

static void *play_games(void *context)
{
    match *m = context;
    player *players[2] = { player_new(m->terms, 0), player_new(m->terms, 1) };

    pthread_mutex_lock(&m->lock);
    while (has_game_left(m)) {
        size_t number = m->next++;
        dama_error why = { "out of memory" };
        if ((!players[0] || !players[1] || !play_game(m, players, number, &why)) && !m->failed) {
            m->failed = true;
            dama_fail(m->err, "game %zu: %s", number + 1, why.message);
        }
    }
    pthread_mutex_unlock(&m->lock);
    player_free(players[0]);
    player_free(players[1]);
    return NULL;
}

static void run_jobs(match *m, size_t jobs)
{
    interrupt_hold(true);
    show_progress(m);
    run_on_threads(jobs, play_games, m);
    progress_clear(&m->line);
}

static const double *test_bounds(const options *o)
{
    static const double usual[2] = { 0, 10 };
    if (option_given(o, "bounds"))
        return option_find(o, "bounds")->pair;
    return option_given(o, "sprt") ? usual : NULL;
}

static bool play_match(const task *t, const match_terms *terms)
{
    const options *o = t->options;
    const double *bounds = test_bounds(o);
    size_t games = option_number(o, "games", bounds ? USUAL_GAMES_FOR_A_TEST : USUAL_GAMES);
    match m = { terms, t->json ? &json_display : &text_display, PTHREAD_MUTEX_INITIALIZER,
                .err = t->err };

    bool ready = scoreboard_open(&m.board, terms, games, bounds)
                     ? record_open(&m.record, option_text(o, "output"), t->err)
                     : dama_fail(t->err, "out of memory");
    if (ready) {
        run_jobs(&m, option_number(o, "jobs", 1));
        m.display->total(&m.board);
    }
    record_close(&m.record);
    scoreboard_close(&m.board);
    return ready && !m.failed &&
           (games_scored(&m.board) || dama_fail(t->err, "every game was forfeited"));
}

static void settle_limits(match_terms *terms, const options *o)
{
    const option *clock = option_find(o, "clock");
    if (clock)
        terms->clock = (game_clock){ clock->pair[0], clock->pair[1] };
    terms->limits = (dama_limits){ .seconds = clock ? 0 : 1 };
    options_limits(o, &terms->limits);

    bool timed = clock || terms->limits.seconds > 0;
    terms->patience = option_seconds(o, "patience", timed ? USUAL_PATIENCE : PATIENCE_WHEN_UNTIMED);
    terms->threads = (int)option_number(o, "threads", 0);
    terms->hash_megabytes = (int)option_number(o, "hash", 0);
    terms->max_plies = option_number(o, "max-plies", USUAL_MAX_PLIES);
}

static bool settle_entrants(match_terms *terms, const task *t)
{
    for (int i = 0; i < 2; i++) {
        entrant *e = &terms->entrants[i];
        if (!entrant_read(e, t->options->words[1 + i], t, terms->variant))
            return false;
        if (e->kind->one_game_at_a_time && option_number(t->options, "jobs", 1) > 1)
            return dama_fail(t->err, "%s plays one game at a time; leave out --jobs", e->name);
    }
    return true;
}

static bool settle_openings(match_terms *terms, const task *t)
{
    const char *fen = option_text(t->options, "fen");
    const char *path = option_text(t->options, "openings");
    if (fen && strcmp(fen, "-") != 0)
        return openings_add_fen(terms, fen, t->err);
    if (fen || path)
        return openings_add_file(terms, fen ? fen : path, t->err);
    terms->judge = dama_setup_analyst(t->setup, terms->variant, NULL, t->err);
    return terms->judge != NULL;
}

static bool run(const task *t)
{
    match_terms terms = {
        .variant = task_variant(t),
        .rule_set = (dama_rule_set)option_number(t->options, "rules", DAMA_TOURNAMENT),
        .seed = options_seed(t->options),
        .interrupted = interrupt_pending,
    };
    settle_limits(&terms, t->options);
    bool played = terms.variant && settle_entrants(&terms, t) && settle_openings(&terms, t) &&
                  play_match(t, &terms);
    openings_free(&terms.openings);
    return played;
}

static const flag flags[] = {
    VARIANT_FLAG,
    RULES_FLAG("tournament"),
    { "fen", "FEN", "the opening; - reads one from each line of input" },
    { "openings", "FILE", "a FEN or a list of moves on each line", .excludes = { "fen" } },
    DEPTH_FLAG,
    NODES_FLAG,
    { "time", "SECONDS", "how long for a move (1)", TAKES_SECONDS },
    { "clock", "MIN+INC", "minutes a game and seconds a move: 3+2, or in seconds 1s+0.01",
      TAKES_CLOCK, .excludes = { "depth", "nodes", "time" } },
    { "patience", "SECONDS", "how late an engine may be before it is taken to have hung",
      TAKES_SECONDS },
    HASH_FLAG,
    { "games", "N", "how many games (100), or the most for --sprt", TAKES_NUMBER, 1, 10000000 },
    { "sprt", NULL, "play until it is clear whether the first is stronger" },
    { "bounds", "ELO0,ELO1", "--sprt, between these differences (0,10)", TAKES_BOUNDS },
    { "jobs", "N", "how many games at a time (1)", TAKES_NUMBER, 1, DAMA_MAX_THREADS },
    { "max-plies", "N", "the length at which a game is called a draw (600)", TAKES_NUMBER, 1,
      100000 },
    { "output", "FILE", "the PDN file to write the games to" },
    SEED_FLAG,
    THREADS_FLAG,
    JSON_FLAG,
    { 0 },
};

const tool match_tool = {
    "match",
    "PLAYER PLAYER",
    "Play a match between levels, hub:COMMAND, dxp:PORT or dxp-listen:PORT",
    flags,
    run,
    .least_words = 2,
    .most_words = 2,
};
