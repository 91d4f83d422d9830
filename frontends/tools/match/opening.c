/* Varied openings for any variant: a few random moves that leave the game about level. */
#include "opening.h"

#include "support/random.h"

#include <limits.h>
#include <stdlib.h>

enum {
    OPENING_PLIES = 6,
    ATTEMPTS = 100,
    JUDGING_NODES = 3000,
    LEVEL_ENOUGH = 30
};

/* Here and below, false means that memory ran out. */
static bool play_at_random(dama_game *game, uint64_t *random)
{
    bool good = dama_game_seek(game, 0);
    for (int ply = 0; good && ply < OPENING_PLIES && dama_game_outcome(game).result == DAMA_ONGOING;
         ply++) {
        const dama_move_list *legal = &dama_game_turn(game)->legal;
        good = dama_game_play(game, &legal->moves[random_below(random, legal->count)], NULL);
    }
    return good;
}

/* A game that is over is off by INT_MAX. */
static bool measure(dama_engine *judge, const dama_game *game, int *off)
{
    dama_request request = { .analyse = true, .limits = &(dama_limits){ .nodes = JUDGING_NODES } };
    dama_line line = { .score = INT_MAX };
    bool good = dama_game_outcome(game).result != DAMA_ONGOING ||
                dama_engine_search(judge, game, &request, &line, NULL);
    *off = abs(line.score);
    return good;
}

/* Leaves `game` after the most level opening found, or at its start if there was none. */
static bool find_opening(dama_engine *judge, dama_game *game, uint64_t random)
{
    uint64_t best_state = 0;
    int best = INT_MAX;
    for (int attempt = 0; attempt < ATTEMPTS && best > LEVEL_ENOUGH; attempt++) {
        uint64_t state = random;
        int off = 0;
        if (!play_at_random(game, &random) || !measure(judge, game, &off))
            return false;
        if (off < best) {
            best = off;
            best_state = state;
        }
    }
    return best == INT_MAX ? dama_game_seek(game, 0) : play_at_random(game, &best_state);
}

/* A seed must give the same openings to both games of a pair, and whatever has been learned or
 * solved since the last match. */
static dama_level steady(dama_level level)
{
    level.threads = 1;
    level.tablebase = NULL;
    level.weights.network = NULL;
    level.margins[DAMA_MARGIN_PRUNE] = 0;
    level.margins[DAMA_MARGIN_FUTILITY] = 0;
    level.margins[DAMA_MARGIN_ANSWER_THREATS] = 0;
    return level;
}

dama_game *opening_for(const match_terms *terms, size_t number)
{
    const opening_list *given = &terms->openings;
    if (given->count)
        return dama_game_copy(given->games[number / 2 % given->count]);

    dama_game *game = dama_game_new(terms->variant, terms->rule_set, NULL);
    dama_level level = steady(*terms->judge);
    dama_engine *judge = dama_engine_new(terms->variant, &level);
    uint64_t random = dama_hash_mix(dama_hash_mix(1, terms->seed), number / 2);
    bool found = game && judge && find_opening(judge, game, random);
    dama_engine_free(judge);
    if (found)
        return game;
    dama_game_free(game);
    return NULL;
}
