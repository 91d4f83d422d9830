#include <dama/game.h>
#include <dama/private/turn.h>

#include "support/array.h"

#include <stdlib.h>
#include <string.h>

struct dama_game {
    dama_rule_set rule_set;
    dama_ply *plies; /* length + 1 of them */
    size_t length, capacity, current;
    dama_turn turn, spare;   /* the next turn is made in `spare`, so that a failure harms nothing */
    dama_outcome conclusion; /* holds at the last ply only */
};

static bool take_turn(dama_game *game, const dama_position *position)
{
    if (!dama_turn_set(&game->spare, game->turn.variant, position))
        return false;
    dama_turn previous = game->turn;
    game->turn = game->spare;
    game->spare = previous;
    return true;
}

dama_game *dama_game_new(const dama_variant *variant, dama_rule_set rule_set,
                         const dama_position *start)
{
    dama_ply first = { .position = start ? *start : variant->start };
    return dama_game_copy(&(dama_game){ rule_set, &first, .turn.variant = variant });
}

dama_game *dama_game_copy(const dama_game *game)
{
    dama_game *copy = calloc(1, sizeof *copy);
    if (!copy || !ARRAY_RESERVE(copy->plies, copy->capacity, game->length + 1) || !copy->plies ||
        !dama_turn_set(&copy->turn, game->turn.variant, &game->plies[game->current].position)) {
        dama_game_free(copy);
        return NULL;
    }
    memcpy(copy->plies, game->plies, (game->length + 1) * sizeof *game->plies);
    copy->rule_set = game->rule_set;
    copy->length = game->length;
    copy->current = game->current;
    copy->conclusion = game->conclusion;
    return copy;
}

void dama_game_free(dama_game *game)
{
    if (!game)
        return;
    dama_turn_free(&game->turn);
    dama_turn_free(&game->spare);
    free(game->plies);
    free(game);
}

const dama_variant *dama_game_variant(const dama_game *game)
{
    return game->turn.variant;
}

dama_rule_set dama_game_rule_set(const dama_game *game)
{
    return game->rule_set;
}

const dama_turn *dama_game_turn(const dama_game *game)
{
    return &game->turn;
}

dama_outcome dama_game_outcome(const dama_game *game)
{
    const dama_turn *turn = &game->turn;
    if (game->current == game->length && game->conclusion.result != DAMA_ONGOING)
        return game->conclusion;
    return turn->variant->outcome(turn->variant, game->rule_set, &turn->position,
                                  game->plies[game->current].draw, turn->legal.count > 0);
}

size_t dama_game_ply(const dama_game *game)
{
    return game->current;
}

size_t dama_game_length(const dama_game *game)
{
    return game->length;
}

const dama_ply *dama_game_at(const dama_game *game, size_t ply)
{
    return ply <= game->length ? &game->plies[ply] : NULL;
}

/* No position from before a capture can come again. */
static uint16_t count_repeats(const dama_game *game, const dama_position *position)
{
    for (const dama_ply *ply = &game->plies[game->current];; ply--) {
        if (dama_position_equal(&ply->position, position))
            return (uint16_t)(ply->draw.repeats + (ply->draw.repeats < UINT16_MAX));
        if (ply == game->plies || dama_set_any(ply->move.captured))
            return 0;
    }
}

bool dama_game_play(dama_game *game, const dama_move *move, dama_error *err)
{
    dama_result result = dama_game_outcome(game).result;
    if (result == DAMA_WHITE_WINS || result == DAMA_BLACK_WINS)
        return dama_fail(err, "the game is over");
    if (!dama_turn_allows(&game->turn, move))
        return dama_fail(err, "that move is not legal here");

    const dama_variant *variant = game->turn.variant;
    const dama_ply *now = &game->plies[game->current];
    dama_ply next = { .position = dama_play(variant, &now->position, move), .move = *move };
    next.draw =
        variant->advance(variant, game->rule_set, now->draw, &now->position, move, &next.position);
    next.draw.repeats = count_repeats(game, &next.position);

    if (!ARRAY_RESERVE(game->plies, game->capacity, game->current + 2) ||
        !take_turn(game, &next.position))
        return dama_fail(err, "out of memory");
    game->plies[++game->current] = next;
    dama_game_conclude(game, (dama_outcome){ .result = DAMA_ONGOING });
    return true;
}

bool dama_game_seek(dama_game *game, size_t ply)
{
    if (ply > game->length || !take_turn(game, &game->plies[ply].position))
        return false;
    game->current = ply;
    return true;
}

void dama_game_conclude(dama_game *game, dama_outcome outcome)
{
    game->length = game->current;
    game->conclusion = outcome;
}
