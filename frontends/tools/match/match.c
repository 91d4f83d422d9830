/* dama match: settles the terms, and shares the games out among threads. */
#include "match.h"

#include "hooks.h"
#include "openings.h"
#include "pdn_output.h"

#include <dama/private/parallel.h>
#include <pthread.h>

enum {
    USUAL_GAMES = 100,
    USUAL_GAMES_FOR_A_TEST = 20000,
    USUAL_HIGHER_ELO = 10,
    USUAL_PATIENCE = 10,
    PATIENCE_WHEN_UNTIMED = 60 /* for a search to a depth or a number of nodes */
};

typedef struct match {
    const match_terms *terms;
    const GPtrArray *openings;
    pthread_mutex_t lock; /* guards the rest */
    scoreboard *board;
    pdn_appender output;
    progress_line line;
    size_t next;
    const char *withdrawn; /* the name of a player that will play no more */
    bool failed;
    dama_error *err;
} match;

/* After a verdict, a pair that has been begun is still finished. */
static bool has_game_left(const match *m)
{
    return !m->failed && !m->withdrawn && m->next < m->board->planned &&
           (m->board->test.verdict == SPRT_UNDECIDED || m->next % 2);
}

static bool add_game(match *m, const game_report *report, dama_error *err)
{
    scoreboard_add(m->board, report);
    bool saved = output_add(&m->output, m->terms, report, err);
    progress_clear(&m->line);
    scoreboard_print_game(m->board, report);
    scoreboard_show_progress(m->board, &m->line);
    return saved;
}

/* Called with the lock held, which it lets go of while the game is played. */
static void play_next_game(match *m, player *const players[2])
{
    game_report report = { m->next++ };
    dama_error why;
    pthread_mutex_unlock(&m->lock);
    report.game = opening_for(m->terms, m->openings, report.number);
    bool played = referee_game(m->terms, players, &report, &why);
    pthread_mutex_lock(&m->lock);

    for (int i = 0; i < 2; i++)
        if (players[i]->has_withdrawn)
            m->withdrawn = players[i]->entrant->name;
    bool good = played ? add_game(m, &report, &why) : m->withdrawn != NULL;
    if (!good && !m->failed) {
        m->failed = true;
        dama_fail(m->err, "game %zu: %s", report.number + 1, why.message);
    }
    dama_game_free(report.game);
}

/* One of the --jobs, with players of its own. */
static bool play_games(void *context, uint64_t job, int thread)
{
    (void)job, (void)thread;
    match *m = context;
    player *players[] = { player_new(&m->terms->entrants[0], m->terms),
                          player_new(&m->terms->entrants[1], m->terms) };

    pthread_mutex_lock(&m->lock);
    while (has_game_left(m))
        play_next_game(m, players);
    pthread_mutex_unlock(&m->lock);

    player_free(players[0]);
    player_free(players[1]);
    return true;
}

bool match_play(scoreboard *board, const GPtrArray *openings, int jobs, pdn_appender output,
                dama_error *err)
{
    match m = { board->terms, openings, .board = board, .output = output, .err = err };
    pthread_mutex_init(&m.lock, NULL);
    scoreboard_show_progress(board, &m.line);
    dama_parallel_for(&(dama_threads){ jobs }, (uint64_t)jobs, play_games, &m);
    progress_clear(&m.line);
    if (m.withdrawn && board->scored + board->forfeited < board->planned)
        complain("%s wants no more games", m.withdrawn);
    pthread_mutex_destroy(&m.lock);
    output_remove_if_empty(&m.output);
    return !m.failed;
}

static scoreboard new_scoreboard(const task *t, const match_terms *terms)
{
    const option *bounds = option_find(t->options, "bounds");
    bool has_test = bounds || option_given(t->options, "sprt");
    size_t games =
        option_number(t->options, "games", has_test ? USUAL_GAMES_FOR_A_TEST : USUAL_GAMES);
    sprt test = { { bounds ? bounds->pair[0] : 0, bounds ? bounds->pair[1] : USUAL_HIGHER_ELO } };
    return (scoreboard){ terms, games, t->json, has_test, test };
}

static bool play_match(const task *t, const match_terms *terms, const GPtrArray *openings)
{
    scoreboard board = new_scoreboard(t, terms);
    pdn_appender output = { option_text(t->options, "output") };
    interrupt_hold(true);
    if (!output_create(&output, t->err))
        return false;

    bool played =
        match_play(&board, openings, (int)option_number(t->options, "jobs", 1), output, t->err);
    scoreboard_print_total(&board);
    free(board.unpaired);
    return played && (board.scored || dama_fail(t->err, board.forfeited ? "every game was forfeited"
                                                                        : "no game was played"));
}

static bool enter(entrant *e, const char *name, const task *t)
{
    /* The last has no prefix, and so takes any name. */
    static const player_kind *const kinds[] = { &hub_kind, &dxp_client_kind, &dxp_server_kind,
                                                &level_kind };
    const player_kind *const *kind = kinds;
    while (!g_str_has_prefix(name, (*kind)->prefix))
        kind++;
    *e = (entrant){ name, *kind, name + strlen((*kind)->prefix) };
    return e->kind->enter(e, t);
}

bool match_settle(match_terms *terms, const task *t, const char *first, const char *second)
{
    const options *o = t->options;
    const option *clock = option_find(o, "clock");
    *terms = (match_terms){
        .options = o,
        .variant = t->variant,
        .rule_set = (dama_rule_set)option_number(o, "rules", DAMA_TOURNAMENT),
        .clock = { clock ? clock->pair[0] : 0, clock ? clock->pair[1] : 0 },
        .limits = { .seconds = clock ? 0 : 1 },
        .max_plies = option_number(o, "max-plies", USUAL_MAX_PLIES),
        .seed = options_seed(o),
    };
    options_limits(o, &terms->limits);
    bool timed = clock || terms->limits.seconds > 0;
    terms->patience = option_seconds(o, "patience", timed ? USUAL_PATIENCE : PATIENCE_WHEN_UNTIMED);
    return enter(&terms->entrants[0], first, t) && enter(&terms->entrants[1], second, t) &&
           (terms->judge = dama_setup_analyst(t->setup, terms->variant, NULL, t->err));
}

static bool run(const task *t)
{
    match_terms terms;
    if (!match_settle(&terms, t, t->options->words[1], t->options->words[2]))
        return false;
    terms.hooks = &(match_hooks){ t->setup, t->json ? stderr : stdout };
    g_autoptr(GPtrArray) openings = openings_read(&terms, t);
    return openings && play_match(t, &terms, openings);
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
    { "patience", "SECONDS", "how late an engine may be before it forfeits (10; 60 untimed)",
      TAKES_SECONDS },
    HASH_FLAG,
    { "games", "N", "how many games (100), or the most for --sprt", TAKES_NUMBER, 1, 10000000 },
    { "sprt", NULL, "play until it is clear whether the first is stronger" },
    { "bounds", "ELO0,ELO1", "--sprt, between these differences (0,10)", TAKES_BOUNDS },
    { "jobs", "N", "how many games at a time (1)", TAKES_NUMBER, 1, DAMA_MAX_THREADS },
    { "max-plies", "N", "the length at which a game is called a draw (600)", TAKES_NUMBER, 1,
      100000 },
    { "book", NULL, "let levels that have an opening book use it" },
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
};
