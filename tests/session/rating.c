/* The rating, tried on simulated players; and the errors of the levels that they meet. */
#include "support/random.h"
#include "support/testing.h"

#include "shared/progress/rating.h"
#include "shared/text/json.h"

#include <dama/engine.h>

#include <math.h>

TestSuite(rating, .timeout = 600);

enum {
    GAMES = 10,
    LONGEST_GAME = 400, /* plies */
    STRONGEST_QUICK = 12,
    PLAYERS_A_LEVEL = 4
};

static const dama_level *numbered(const dama_variant *variant, int number)
{
    char name[12];
    snprintf(name, sizeof name, "%d", number);
    return level_named(variant, name);
}

static dama_line choose(dama_engine *engine, const dama_game *game, uint64_t seed)
{
    dama_line line;
    cr_assert(dama_engine_search(engine, game, &(dama_request){ .seed = seed }, &line, NULL));
    return line;
}

static double score_of_white(const dama_variant *variant, int white, int black, uint64_t *random)
{
    dama_engine *engines[] = { dama_engine_new(variant, numbered(variant, white)),
                               dama_engine_new(variant, numbered(variant, black)) };
    uint64_t seeds[] = { random_next(random), random_next(random) };
    dama_game *game = dama_game_new(variant, DAMA_TOURNAMENT, NULL);
    while (dama_game_outcome(game).result == DAMA_ONGOING && dama_game_ply(game) < LONGEST_GAME) {
        dama_side side = dama_game_turn(game)->position.turn;
        dama_line line = choose(engines[side], game, seeds[side]);
        cr_assert(dama_game_play(game, line.moves, NULL));
    }
    dama_result result = dama_game_outcome(game).result;
    dama_game_free(game);
    dama_engine_free(engines[0]);
    dama_engine_free(engines[1]);
    return result == DAMA_WHITE_WINS ? 1 : result == DAMA_BLACK_WINS ? 0 : 0.5;
}

/* The opponent that `--level auto` gives a level, after ten real games. */
static int level_found(const dama_variant *variant, int strength, uint64_t *random)
{
    rating r = rating_of_newcomer();
    for (int game = 0; game < GAMES; game++) {
        int level = (int)lround(rating_estimate(&r).level);
        autojson *result = json_pack("{si sf}", "level", level, "score",
                                     score_of_white(variant, strength, level, random));
        rating_update(&r, result);
    }
    return (int)lround(rating_estimate(&r).level);
}

Test(rating, ten_games_find_a_simulated_player)
{
    const dama_variant *variants[] = { variant_named("international"), variant_named("turkish") };
    int players = STRONGEST_QUICK * PLAYERS_A_LEVEL, near = 0, errors = 0, worst = 0;
    uint64_t random = 2026;
    for (int i = 0; i < players; i++) {
        int strength = 1 + i / PLAYERS_A_LEVEL;
        int error = abs(level_found(variants[i % 2], strength, &random) - strength);
        near += error <= 1;
        errors += error;
        worst = error > worst ? error : worst;
    }
    cr_log_info("%d of %d within one level; the mean error is %.2f, and the worst %d", near,
                players, (double)errors / players, worst);
    cr_expect_geq(near, players * 4 / 5);
}

Test(rating, results_alone_reach_either_end_of_the_ladder)
{
    for (int score = 0; score <= 1; score++) {
        rating r = rating_of_newcomer();
        for (int game = 0; game < GAMES; game++) {
            autojson *result = json_pack("{si si}", "level", (int)lround(rating_estimate(&r).level),
                                         "score", score);
            rating_update(&r, result);
        }
        cr_expect_eq(lround(rating_estimate(&r).level), score ? LADDER_LEVELS : 1);
    }
}

/* White is to move, and its only move loses its only man. */
Test(rating, a_level_misses_the_captures_that_it_is_told_to)
{
    static const struct {
        const char *capture, *fen;
        dama_margin missed_by;
    } rows[] = {
        { "a plain one", "W:W36:B26", DAMA_MARGIN_MISS_ANY },
        { "a backward one", "W:W35:B34,15", DAMA_MARGIN_MISS_BACKWARD },
        { "a long one", "W:W45:BK1", DAMA_MARGIN_MISS_LONG },
        { "one after a sacrifice", "W:W32:B27,16", DAMA_MARGIN_MISS_SACRIFICE },
    };
    const dama_variant *variant = variant_named("international");
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        for (dama_margin miss = DAMA_MARGIN_MISS_ANY; miss <= DAMA_MARGIN_MISS_SACRIFICE; miss++) {
            dama_level level = *level_named(variant, "medium");
            level.limits = (dama_limits){ .depth = 2 };
            level.margins[miss] = 100;
            dama_engine *engine = dama_engine_new(variant, &level);
            dama_line line = choose(engine, game_of(variant, DAMA_STANDARD, rows[i].fen), 1);
            bool is_missed = miss == rows[i].missed_by || miss == DAMA_MARGIN_MISS_ANY;
            cr_expect_eq(line.score > -DAMA_DECISIVE, is_missed, "%s, with %s", rows[i].capture,
                         dama_margin_setting(miss)->name);
            dama_engine_free(engine);
        }
    }
}
