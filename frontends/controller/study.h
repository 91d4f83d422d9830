/* Learning from a game: analysis of the position in view, variations, and the review. */
#ifndef DAMA_CONTROLLER_STUDY_H
#define DAMA_CONTROLLER_STUDY_H

#include "controller.h"

#include "review/review.h"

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

/* Reviews the game in the background, until EVENT_REVIEWED. The review ends if the game changes. */
bool controller_start_review(controller *c, dama_error *err);
void controller_end_review(controller *c);
/* In percent, or -1 if no review is being made. */
int controller_review_progress(const controller *c);
/* NULL until it is ready. */
const review *controller_review(const controller *c);
/* What it is of, even during a variation; and the ply that the move under discussion led to. */
const dama_game *controller_reviewed_game(const controller *c);
size_t controller_reviewed_ply(const controller *c);
/* The next ply that a notable move led to, going round to the start. 0 if there is none. */
size_t controller_next_mistake(const controller *c, size_t ply);

/* Each begins a variation about the move that led to `ply`: with the line that was better, with
 * the shot that it allowed, or with the player to find a better move. */
bool controller_show_better(controller *c, size_t ply, dama_error *err);
bool controller_show_shot(controller *c, size_t ply, dama_error *err);
bool controller_retry(controller *c, size_t ply, dama_error *err);
bool controller_is_retrying(const controller *c);
/* On the try that is in view, from EVENT_JUDGED on. Otherwise empty. */
dama_text controller_judgement(const controller *c);

#endif
