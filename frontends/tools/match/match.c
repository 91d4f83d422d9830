/* dama match: shares the games out among threads. */
#include "scoreboard.h"

#include "common/interrupt.h"
#include "tools/tool.h"

#include <dama/fen.h>

#include <pthread.h>

enum {
    USUAL_GAMES = 100,
    USUAL_MAX_PLIES = 600
};

typedef struct match {
    match_terms terms;
    pthread_mutex_t lock; /* guards the rest */
    scoreboard board;
    size_t next;
    bool failed;
    dama_error *err;
} match;

static void *play_games(void *context)
{
    match *m = context;
    pthread_mutex_lock(&m->lock);
    while (!m->failed && m->next < m->board.planned) {
        size_t number = m->next++;
        game_report report;
        dama_error err;

        pthread_mutex_unlock(&m->lock);
        bool played = referee_game(&m->terms, number, &report, &err);
        pthread_mutex_lock(&m->lock);
        if (played) {
            scoreboard_add(&m->board, &report);
            dama_game_free(report.game);
        } else {
            m->failed = true;
            dama_fail(m->err, "game %zu: %s", number + 1, err.message);
        }
    }
    pthread_mutex_unlock(&m->lock);
    return NULL;
}

static bool play_match(const task *t, const match_terms *terms)
{
    match m = { .terms = *terms, .lock = PTHREAD_MUTEX_INITIALIZER, .err = t->err };
    if (!scoreboard_open(&m.board, &m.terms, option_number(t->options, FLAG_GAMES, USUAL_GAMES),
                         t->json))
        return dama_fail(t->err, "out of memory");

    pthread_t helpers[DAMA_MAX_THREADS];
    size_t jobs = option_number(t->options, FLAG_JOBS, 1), started = 0;
    interrupt_hold(true);
    while (started + 1 < jobs && pthread_create(&helpers[started], NULL, play_games, &m) == 0)
        started++;
    play_games(&m);
    while (started > 0)
        pthread_join(helpers[--started], NULL);
    scoreboard_close(&m.board);
    return !m.failed;
}

static bool run(const task *t)
{
    const options *o = t->options;
    const char *fen = o->flags[FLAG_FEN].text;
    const dama_variant *variant = task_variant(t);
    dama_level players[2];
    dama_position start;
    if (!variant || !task_level(t, variant, o->words[1], &players[0]) ||
        !task_level(t, variant, o->words[2], &players[1]) ||
        (fen && !dama_fen_read(variant, fen, &start, t->err)))
        return false;

    const char *judge = dama_setup_default(t->setup, DAMA_DEFAULT_HINT_LEVEL, NULL);
    return play_match(t,
                      &(match_terms){
                          .variant = variant,
                          .rule_set = (dama_rule_set)option_number(o, FLAG_RULES, DAMA_TOURNAMENT),
                          .start = fen ? &start : NULL,
                          .players = { &players[0], &players[1] },
                          .judge = dama_setup_level(t->setup, variant, judge, NULL),
                          .max_plies = option_number(o, FLAG_MAX_PLIES, USUAL_MAX_PLIES),
                          .seed = options_seed(o),
                          .interrupted = interrupt_pending,
                      });
}

const tool match_tool = {
    "match",
    "LEVEL LEVEL",
    "Play two levels against each other, and estimate the difference",
    FLAG_BIT(VARIANT) | FLAG_BIT(RULES) | FLAG_BIT(FEN) | FLAG_BIT(DEPTH) | FLAG_BIT(NODES) |
        FLAG_BIT(TIME) | FLAG_BIT(GAMES) | FLAG_BIT(JOBS) | FLAG_BIT(MAX_PLIES) | FLAG_BIT(SEED) |
        FLAG_BIT(THREADS) | FLAG_BIT(JSON),
    run,
    .least_words = 2,
    .most_words = 2,
};
