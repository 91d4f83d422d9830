/* Core's codes as sentences for a player, translated. */
#ifndef DAMA_CONTROLLER_WORDS_H
#define DAMA_CONTROLLER_WORDS_H

#include "controller.h"
#include "editing.h"

const char *words_for_side(dama_side side);
/* "white man" */
const char *words_for_piece(piece p);

/* "White wins", and the clause that says why. For a game that is over. */
const char *words_for_result(dama_result result);
dama_text words_for_reason(const dama_game *game);
/* "White wins: Black has no pieces left." For a game that is over. */
dama_text words_for_outcome(const dama_game *game);
/* How far the nearest draw by count has run, or nothing while it has not begun. */
dama_text words_for_draw_count(const dama_game *game);
/* "4:59" */
dama_text words_for_clock(const controller *c, dama_side side);
/* What the player should do or wait for, in a game that is not over. */
dama_text words_for_prompt(const controller *c);

/* Why `path` fits no move, as a clause: "you must capture: 28x37". */
dama_text words_for_refusal(const dama_turn *turn, const dama_path *path);
/* "32-28, 32-27 or 33-29", cut short if there are many. */
dama_text words_for_moves(const dama_turn *turn, const dama_move_list *moves);

#endif
