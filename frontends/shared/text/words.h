/* Core's codes as sentences for a player, translated. The caller frees what is not const. */
#ifndef DAMA_TEXT_WORDS_H
#define DAMA_TEXT_WORDS_H

#include <dama/game.h>

const char *words_for_side(dama_side side);
/* "White to move" */
const char *words_for_turn(dama_side side);
/* "white man" */
const char *words_for_piece(dama_side side, bool king);

/* For a game that is over: "White wins", the clause that says why, and both as a sentence. */
const char *words_for_result(dama_result result);
char *words_for_reason(const dama_game *game);
char *words_for_outcome(const dama_game *game);

/* "28x10 (28x19x10), taking 2 pieces" */
char *words_for_move(const dama_turn *turn, const dama_move *move, const dama_route *route);
/* "23, 28" */
char *words_for_squares(const dama_topology *topology, dama_set cells);
/* "32-28, 32-27 or 33-29", or if there are many, a few and their number. */
char *words_for_moves(const dama_turn *turn, const dama_move_list *moves);

#endif
