#include "spsa.h"

#include "tools/match/openings.h"
#include "tools/match/referee.h"

#include "support/random.h"

enum {
    ROUND_GAMES = 32, /* unless that leaves jobs idle */
    STEPS_IN_A_VALUE = 3,
    STEPS_IN_A_RANGE = 400
};

/* The share of a step that one more win is worth. It starts high enough to cross any distance in a
 * few hundred games, and falls so that luck counts for less and less. */
#define FIRST_GAIN 0.1
#define GAIN_PAIRS 50.0
#define GAIN_DECAY 0.602

typedef struct game_result {
    int lead; /* 1, 0 or -1, for the side whose steps are those of step_of() */
    bool failed;
    dama_error why;
} game_result;

typedef struct spsa {
    const tuning *run;
    const match_terms *terms;
    const GPtrArray *openings;
    game_result *results;
} spsa;

static uint64_t chance_for(const tuning *run, size_t game, const parameter *p)
{
    return dama_hash_mix(dama_hash_mix(dama_hash_mix(3, run->seed), game / 2), (uint64_t)p->index);
}

/* Large enough to tell in a game, whatever the unit. */
static double step_of(const parameter *p, uint64_t chance)
{
    double range = p->setting->most - p->setting->least;
    double size = fmax(1, fmax(fabs(p->value) / STEPS_IN_A_VALUE, range / STEPS_IN_A_RANGE));
    return chance & 1 ? size : -size;
}

/* Levels take whole numbers. Rounding at random keeps the fraction in the mean. */
static dama_level perturbed(const tuning *run, size_t game, int sign)
{
    dama_level level = *run->level;
    for (const parameter *p = run->parameters; p < run->parameters + run->count; p++) {
        uint64_t chance = chance_for(run, game, p);
        double fraction = (double)(chance >> 32) / 0x1p32;
        parameter_set(p, (int)floor(p->value + sign * step_of(p, chance) + fraction), &level);
    }
    return level;
}

static bool play_game(void *work, uint64_t index, int thread)
{
    (void)thread;
    const spsa *s = work;
    game_result *result = &s->results[index];
    game_report report = { s->run->games + index };
    match_terms terms = *s->terms;
    player *players[2];
    for (int i = 0; i < 2; i++) {
        terms.entrants[i].level = perturbed(s->run, report.number, i ? -1 : 1);
        players[i] = player_new(&terms.entrants[i], &terms);
    }

    report.game = opening_for(&terms, s->openings, report.number);
    result->failed = !referee_game(&terms, players, &report, &result->why);
    dama_side winner = report.outcome.result == DAMA_WHITE_WINS ? DAMA_WHITE : DAMA_BLACK;
    if (report.outcome.result != DAMA_DRAW)
        result->lead = player_with(winner, report.number) ? -1 : 1;
    dama_game_free(report.game);
    player_free(players[0]);
    player_free(players[1]);
    return !result->failed;
}

static void move_values(tuning *run, const game_result *results, size_t games)
{
    double gain = FIRST_GAIN / pow(1 + (double)run->games / 2 / GAIN_PAIRS, GAIN_DECAY);
    for (parameter *p = run->parameters; p < run->parameters + run->count; p++) {
        double change = 0;
        for (size_t i = 0; i < games; i++)
            change += gain * results[i].lead * step_of(p, chance_for(run, run->games + i, p));
        p->value = CLAMP(p->value + change, p->setting->least, p->setting->most);
    }
    run->games += games;
}

bool spsa_round(tuning *run, const match_terms *terms, const GPtrArray *openings, size_t wanted,
                int jobs, dama_error *err)
{
    size_t games = MIN(wanted + wanted % 2, MAX(ROUND_GAMES, 2 * (size_t)jobs));
    g_autofree game_result *results = g_new0(game_result, games);
    dama_parallel_for(&(dama_threads){ jobs }, games, play_game,
                      &(spsa){ run, terms, openings, results });
    for (size_t i = 0; i < games; i++)
        if (results[i].failed)
            return dama_fail(err, "%s", results[i].why.message);
    move_values(run, results, games);
    return true;
}
