/* Trying moves on a copy of the game. */
#include "state.h"

#include "common/i18n.h"

bool controller_in_variation(const controller *c)
{
    return c->aside.game != NULL;
}

size_t controller_variation_start(const controller *c)
{
    return c->aside.shared_plies;
}

const dama_game *real_game(const controller *c)
{
    return c->aside.game ? c->aside.game : c->game;
}

bool move_would_branch(const controller *c)
{
    return !controller_in_variation(c) && c->looking_back &&
           dama_game_ply(c->game) < dama_game_length(c->game) &&
           (c->analyst.on || c->reviewer.game || c->paper.foreign ||
            dama_game_final_outcome(c->game).result != DAMA_ONGOING);
}

void variation_follow(controller *c)
{
    if (dama_game_ply(c->game) < c->aside.shared_plies)
        c->aside.shared_plies = dama_game_ply(c->game);
}

/* The game as far as `ply`, and then the moves. */
static dama_game *branch_off(const dama_game *game, size_t ply, const dama_move *moves,
                             size_t count, dama_error *err)
{
    dama_game *copy = dama_game_copy(game);
    bool made = (copy && dama_game_seek(copy, ply)) || dama_fail(err, "out of memory");
    if (made)
        dama_game_conclude(copy, (dama_outcome){ .result = DAMA_ONGOING });
    for (size_t i = 0; made && i < count; i++)
        made = dama_game_play(copy, &moves[i], err);
    if (made && (dama_game_seek(copy, ply) || dama_fail(err, "out of memory")))
        return copy;
    dama_game_free(copy);
    return NULL;
}

bool variation_begin(controller *c, size_t ply, const dama_move *moves, size_t count,
                     dama_error *err)
{
    dama_game *copy = branch_off(c->game, ply, moves, count, err);
    if (!copy)
        return false;

    if (controller_in_variation(c))
        dama_game_free(c->game);
    else
        c->aside = (set_aside){ c->game, c->looking_back, ply };
    c->game = copy;
    c->scripting.count = 0;
    variation_follow(c);
    leave_position(c);
    announce(c, EVENT_BRANCHED, "");
    return true;
}

bool controller_try(controller *c, const dama_move *moves, size_t count, dama_error *err)
{
    if (!variation_begin(c, dama_game_ply(c->game), moves, count, err))
        return false;
    return controller_seek(c, dama_game_ply(c->game) + (count > 0), err);
}

bool variation_end(controller *c, dama_error *err)
{
    if (!controller_in_variation(c))
        return dama_fail(err, "%s", _("no variation is being tried"));

    dama_game_free(c->game);
    c->game = c->aside.game;
    c->looking_back = c->aside.looking_back;
    c->aside = (set_aside){ 0 };
    leave_position(c);
    announce(c, EVENT_RETURNED, "");
    return true;
}
