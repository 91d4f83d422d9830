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
    if (o->flags[FLAG_BOUNDS].given)
        return o->flags[FLAG_BOUNDS].pair;
    return o->flags[FLAG_SPRT].given ? usual : NULL;
}

static bool play_match(const task *t, const match_terms *terms)
{
    const options *o = t->options;
    const double *bounds = test_bounds(o);
    size_t games = option_number(o, FLAG_GAMES, bounds ? USUAL_GAMES_FOR_A_TEST : USUAL_GAMES);
    match m = { terms, t->json ? &json_display : &text_display, PTHREAD_MUTEX_INITIALIZER,
                .err = t->err };

    bool ready = scoreboard_open(&m.board, terms, games, bounds)
                     ? record_open(&m.record, o->flags[FLAG_OUTPUT].text, t->err)
                     : dama_fail(t->err, "out of memory");
    if (ready) {
        run_jobs(&m, option_number(o, FLAG_JOBS, 1));
        m.display->total(&m.board);
    }
    record_close(&m.record);
    scoreboard_close(&m.board);
    return ready && !m.failed &&
           (games_scored(&m.board) || dama_fail(t->err, "every game was forfeited"));
}

static void settle_limits(match_terms *terms, const options *o)
{
    const flag_value *clock = &o->flags[FLAG_CLOCK], *patience = &o->flags[FLAG_PATIENCE];
    terms->clock = (game_clock){ clock->pair[0], clock->pair[1] };
    terms->limits = (dama_limits){ .seconds = clock->given ? 0 : 1 };
    options_limits(o, &terms->limits);

    bool timed = clock->given || terms->limits.seconds > 0;
    terms->patience = timed ? USUAL_PATIENCE : PATIENCE_WHEN_UNTIMED;
    if (patience->given)
        terms->patience = patience->seconds;
    terms->threads = (int)option_number(o, FLAG_THREADS, 0);
    terms->hash_megabytes = (int)option_number(o, FLAG_HASH, 0);
    terms->max_plies = option_number(o, FLAG_MAX_PLIES, USUAL_MAX_PLIES);
}

static bool settle_entrants(match_terms *terms, const task *t)
{
    for (int i = 0; i < 2; i++) {
        entrant *e = &terms->entrants[i];
        if (!entrant_read(e, t->options->words[1 + i], t, terms->variant))
            return false;
        if (e->kind->one_game_at_a_time && option_number(t->options, FLAG_JOBS, 1) > 1)
            return dama_fail(t->err, "%s plays one game at a time; leave out --jobs", e->name);
    }
    return true;
}

static bool settle_openings(match_terms *terms, const task *t)
{
    const char *fen = t->options->flags[FLAG_FEN].text;
    const char *path = t->options->flags[FLAG_OPENINGS].text;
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
        .rule_set = (dama_rule_set)option_number(t->options, FLAG_RULES, DAMA_TOURNAMENT),
        .seed = options_seed(t->options),
        .interrupted = interrupt_pending,
    };
    settle_limits(&terms, t->options);
    bool played = terms.variant && settle_entrants(&terms, t) && settle_openings(&terms, t) &&
                  play_match(t, &terms);
    openings_free(&terms.openings);
    return played;
}

const tool match_tool = {
    "match",
    "PLAYER PLAYER",
    "Play a match between levels, hub:COMMAND, dxp:PORT or dxp-listen:PORT",
    FLAG_BIT(VARIANT) | FLAG_BIT(RULES) | FLAG_BIT(FEN) | FLAG_BIT(OPENINGS) | FLAG_BIT(DEPTH) |
        FLAG_BIT(NODES) | FLAG_BIT(TIME) | FLAG_BIT(CLOCK) | FLAG_BIT(PATIENCE) | FLAG_BIT(HASH) |
        FLAG_BIT(GAMES) | FLAG_BIT(SPRT) | FLAG_BIT(BOUNDS) | FLAG_BIT(JOBS) | FLAG_BIT(MAX_PLIES) |
        FLAG_BIT(OUTPUT) | FLAG_BIT(SEED) | FLAG_BIT(THREADS) | FLAG_BIT(JSON),
    run,
    .least_words = 2,
    .most_words = 2,
};
