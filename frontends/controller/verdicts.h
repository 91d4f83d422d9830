/* What analysis or a review has found, in words for a player, translated. */
#ifndef DAMA_CONTROLLER_VERDICTS_H
#define DAMA_CONTROLLER_VERDICTS_H

#include "study.h"

/* "+0.35", in men and for White; or "Win in 5" or "Won", for `mover`, whose line it is. */
dama_text verdict_on_line(const dama_line *line, dama_side mover);
/* "White is slightly better", from the best line. */
dama_text verdict_on_position(const dama_line *best, dama_side mover);

/* The move that led to `ply`, with its number and mark: "12... 19-23??" */
dama_text verdict_heading(const review *r, const dama_game *game, size_t ply);
/* "2 inaccuracies, 1 mistake, 0 blunders" */
dama_text verdict_on_player(const review *r, dama_side side);
/* On the move `tried` in place of the one `played`, each after what its review said. */
dama_text verdict_on_retry(const review_move *first, const dama_move *played,
                           const review_move *second, const dama_move *tried);

#endif
