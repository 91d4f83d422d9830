/* What only Dama's own frontends ask of a game. */
#ifndef DAMA_PRIVATE_GAME_H
#define DAMA_PRIVATE_GAME_H

#include <dama/game.h>

/* How it stands after its last move, whichever ply is current. */
DAMA_PRIVATE dama_outcome dama_game_final_outcome(const dama_game *game);

#endif
