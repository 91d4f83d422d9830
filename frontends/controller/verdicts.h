/* What analysis has found, in words for a player, translated. */
#ifndef DAMA_CONTROLLER_VERDICTS_H
#define DAMA_CONTROLLER_VERDICTS_H

#include "study.h"

/* "+0.35", in men and for White; or "Win in 5" or "Won", for `mover`, whose line it is. */
dama_text verdict_on_line(const dama_line *line, dama_side mover);
/* "White is slightly better", from the best line. */
dama_text verdict_on_position(const dama_line *best, dama_side mover);

#endif
