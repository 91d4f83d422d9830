/* A game: its history, a place in that history, and how it stands there. */
#ifndef DAMA_GAME_H
#define DAMA_GAME_H

#include <dama/turn.h>

typedef struct dama_game dama_game;

/* One position of a game. `move` led to it, and means nothing at ply 0. */
typedef struct dama_ply {
    dama_position position;
    dama_draw_state draw;
    dama_move move;
} dama_ply;

/* Starts a game from `start`, or from the variant's own start if that is NULL.
 * Borrows `variant`, which must outlive the game. The caller releases the result with
 * dama_game_free(). Returns NULL if memory runs out. A game is for one thread at a time. */
DAMA_API dama_game *dama_game_new(const dama_variant *variant, dama_rule_set rule_set,
                                  const dama_position *start);
/* NULL if memory runs out. */
DAMA_API dama_game *dama_game_copy(const dama_game *game);
/* Accepts NULL. */
DAMA_API void dama_game_free(dama_game *game);

DAMA_API const dama_variant *dama_game_variant(const dama_game *game);
DAMA_API dama_rule_set dama_game_rule_set(const dama_game *game);

/* The current position and its moves. Valid until the game next changes. */
DAMA_API const dama_turn *dama_game_turn(const dama_game *game);
DAMA_API dama_outcome dama_game_outcome(const dama_game *game);

/* The plies that lead to the current position; and those that the game holds, which is more
 * after stepping back. */
DAMA_API size_t dama_game_ply(const dama_game *game);
DAMA_API size_t dama_game_length(const dama_game *game);
/* `ply` runs from 0 to the length; NULL beyond. Valid until the game next changes. */
DAMA_API const dama_ply *dama_game_at(const dama_game *game, size_t ply);

/* Plays a move and forgets any later ones. Refuses an illegal move, and any move in a game that
 * is won. A draw does not stop it, since records of real games run on past one. */
DAMA_API bool dama_game_play(dama_game *game, const dama_move *move, dama_error *err);

/* Steps back or forward. False, with nothing changed, beyond the length or out of memory. */
DAMA_API bool dama_game_seek(dama_game *game, size_t ply);

/* Ends the game here for a reason outside the rules, such as resignation, and forgets any later
 * moves. An outcome of DAMA_ONGOING takes such an ending back. */
DAMA_API void dama_game_conclude(dama_game *game, dama_outcome outcome);

#endif
