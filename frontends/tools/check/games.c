/* Where the positions to check come from: random games, and pieces scattered at random. */
#include "checker.h"

#include "support/memory.h"
#include "support/random.h"

enum {
    GAMES = 2000,
    SCATTERED = 20000,
    QUICK_DIVISOR = 40,
    LONGEST_GAME = 300
};

static bool check_game(checker *c, dama_game *game)
{
    while (check_position(c, &dama_game_turn(game)->position)) {
        const dama_move_list *legal = &c->turn.legal;
        dama_outcome outcome = dama_game_outcome(game);
        dama_error err;
        if (outcome.result == DAMA_ONGOING &&
            (outcome.count < 0 || (outcome.count && outcome.count >= outcome.limit)))
            return fault(c, "the game goes on at a draw count of %d out of %d", outcome.count,
                         outcome.limit);
        if (outcome.result != DAMA_ONGOING || dama_game_ply(game) == LONGEST_GAME)
            return true;
        if (!legal->count)
            return fault(c, "the moves differ from one call to the next");

        /* Playing it calls the generator, so any crash would be the next position's. */
        const dama_move *move = &legal->moves[random_below(&c->random, legal->count)];
        dama_position next = dama_play(c->variant, &c->turn.position, move);
        note_position(c, &next);
        if (!dama_game_play(game, move, &err))
            return fault(c, "%s", err.message);
    }
    return false;
}

bool check_random_games(checker *c)
{
    int games = c->quick ? GAMES / QUICK_DIVISOR : GAMES;
    begin_stage(c, "random games");
    for (int i = 0; i < games; i++) {
        dama_game *game = allocated(dama_game_new(c->variant, (dama_rule_set)(i % 2), NULL));
        bool sound = check_game(c, game);
        dama_game_free(game);
        if (!sound)
            return false;
    }
    report_stage(c, "%d games, %zu positions", games, c->positions);
    return true;
}

/* Up to a third of the board for each side. Some have no kings, and some are rich in them. */
static dama_position scatter(const dama_topology *topology, uint64_t *random)
{
    dama_position position = { .turn = (dama_side)random_below(random, 2) };
    size_t kings_in_four = random_below(random, 4);
    for (dama_side side = DAMA_WHITE; side <= DAMA_BLACK; side++) {
        size_t most = topology->count < 48 ? (size_t)topology->count / 3 : 16;
        for (size_t pieces = random_below(random, most + 1); pieces > 0; pieces--) {
            int cell = topology->order[random_below(random, (size_t)topology->count)];
            if (dama_set_has(dama_occupied(&position), cell))
                continue;
            position.pieces[side] = dama_set_with(position.pieces[side], cell);
            if (random_below(random, 4) < kings_in_four)
                position.kings = dama_set_with(position.kings, cell);
        }
    }
    return position;
}

bool check_scattered_positions(checker *c)
{
    begin_stage(c, "scattered positions");
    for (int left = c->quick ? SCATTERED / QUICK_DIVISOR : SCATTERED; left > 0; left--) {
        dama_position position = scatter(c->variant->topology, &c->random);
        if (!check_position(c, &position))
            return false;
    }
    report_stage(c, "%zu positions", c->positions);
    return true;
}
