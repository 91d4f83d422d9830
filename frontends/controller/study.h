/* Learning from a game: analysis of the position in view, and variations. */
#ifndef DAMA_CONTROLLER_STUDY_H
#define DAMA_CONTROLLER_STUDY_H

#include "controller.h"

#include <dama/engine.h>

enum {
    ANALYSIS_LINES = 3
};

/* What has been found so far about the position in view. */
typedef struct analysis {
    bool running;
    size_t count; /* 0 at first, while the computer plays, and if the game is over */
    dama_line lines[ANALYSIS_LINES];
} analysis;

/* From now on, analyses each position that is shown: for so many `seconds`, or for 0 as long as a
 * hint takes. It is controller_poll() that takes in the news. */
void controller_analyse(controller *c, double seconds);
void controller_stop_analysing(controller *c);
/* NULL while analysis is off. */
const analysis *controller_analysis(const controller *c);

/* How much of an evaluation bar is White's, from 0 to 1, if `side` has that score. */
double white_share(int score, dama_side side);

/* In a variation the game is set aside with its clocks stopped, controller_game() is a copy, and
 * the player moves for both sides. ACTION_RETURN ends it. */
bool controller_in_variation(const controller *c);
/* The last ply that the variation shares with the game. */
size_t controller_variation_start(const controller *c);
/* Makes a variation of the moves, which may be none, and shows the first. */
bool controller_try(controller *c, const dama_move *moves, size_t count, dama_error *err);

#endif
