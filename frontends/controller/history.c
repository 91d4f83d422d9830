/* Undo, redo and looking back. */
#include "state.h"

#include "common/i18n.h"

static bool is_players_turn(const controller *c, size_t ply)
{
    return !controller_is_computer(c, dama_game_at(c->game, ply)->position.turn);
}

uint64_t fingerprint_of(const dama_game *game)
{
    uint64_t hash = 0;
    for (size_t ply = 0; ply <= dama_game_length(game); ply++)
        hash = dama_hash_mix(hash, dama_position_hash(&dama_game_at(game, ply)->position));
    return hash;
}

size_t undone_plies(const controller *c)
{
    const dama_game *game = real_game(c);
    bool looking_back = controller_in_variation(c) ? c->aside.looking_back : c->looking_back;
    return looking_back ? 0 : dama_game_length(game) - dama_game_ply(game);
}

bool may_conclude(const controller *c, dama_error *err)
{
    if (controller_in_variation(c))
        return dama_fail(err, "%s", _("return to the game first"));
    if (c->looking_back && dama_game_ply(c->game) < dama_game_length(c->game))
        return dama_fail(err, "%s", _("go to the last move first"));
    return is_ongoing(c, err);
}

static bool go_to(controller *c, size_t ply, bool looking_back, dama_error *err)
{
    if (ply > dama_game_length(c->game))
        return dama_fail(err, "%s", _("the game has no such move"));
    if (!dama_game_seek(c->game, ply))
        return dama_fail(err, "out of memory");
    c->looking_back = looking_back;
    leave_position(c);
    announce(c, EVENT_REWOUND, "");
    return true;
}

bool controller_seek(controller *c, size_t ply, dama_error *err)
{
    if (!go_to(c, ply, true, err))
        return false;
    carry_on(c);
    return true;
}

/* Resigning, agreeing to a draw or running out of time is taken back before any move is. */
static bool was_concluded(const controller *c)
{
    return dama_game_outcome(c->game).reason >= DAMA_RESIGNATION;
}

bool can_step_back(const controller *c)
{
    size_t ply = dama_game_ply(c->game);
    return was_concluded(c) || ply > 1 || (ply == 1 && is_players_turn(c, 0));
}

bool step_back(controller *c, dama_error *err)
{
    size_t ply = dama_game_ply(c->game);
    if (was_concluded(c)) {
        c->clocks.spent = 0;
        dama_game_conclude(c->game, (dama_outcome){ .result = DAMA_ONGOING });
        return go_to(c, ply, false, err);
    }
    while (ply-- > 0)
        if (is_players_turn(c, ply))
            return go_to(c, ply, false, err);
    return dama_fail(err, "%s", _("there is nothing to undo"));
}

bool step_forward(controller *c, dama_error *err)
{
    size_t ply = dama_game_ply(c->game) + 1, length = dama_game_length(c->game);
    if (ply > length)
        return dama_fail(err, "%s", _("there is nothing to redo"));
    while (ply < length && !is_players_turn(c, ply))
        ply++;
    return go_to(c, ply, false, err);
}
