/* The `pos` command. */
#include "session.h"

#include <dama/fen.h>

void position_forget(session *s)
{
    dama_game_free(s->game);
    s->game = NULL;
}

bool position_reset(session *s, const dama_position *start, dama_error *err)
{
    position_forget(s);
    s->game = dama_game_new(s->variant, s->rule_set, start);
    return s->game || dama_fail(err, "out of memory");
}

/* `fen` is an extension, for the variants whose positions hold more than pieces. */
static bool read_start(const session *s, const hub_line *line, dama_position *start,
                       dama_error *err)
{
    const char *letters = hub_argument(line, "pos"), *fen = hub_argument(line, "fen");
    if (fen)
        return dama_fen_read(s->variant, fen, start, err);
    if (letters)
        return hub_position_read(s->variant, letters, start, err);
    *start = s->variant->start;
    return hub_argument(line, "start") || hub_argument(line, "moves") ||
           dama_fail(err, "pos= is missing");
}

static bool play_moves(dama_game *game, char *moves, dama_error *err)
{
    for (const char *word; moves && (word = hub_next_word(&moves));) {
        dama_move move;
        dama_error why;
        if (!hub_move_read(dama_game_turn(game), word, &move, &why) ||
            !dama_game_play(game, &move, &why))
            return dama_fail(err, "ply %zu: %s", dama_game_ply(game) + 1, why.message);
    }
    return true;
}

bool set_position(session *s, const hub_line *line, dama_error *err)
{
    dama_position start;
    if (read_start(s, line, &start, err) && position_reset(s, &start, err) &&
        play_moves(s->game, hub_argument(line, "moves"), err))
        return true;
    position_forget(s);
    return false;
}
