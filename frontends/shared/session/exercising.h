/* Putting an exercise on the board, and playing the computer's part in it. */
#ifndef DAMA_SESSION_EXERCISING_H
#define DAMA_SESSION_EXERCISING_H

#include "state.h"

/* Takes over `e`. The game is set aside, if it has not been. */
void exercising_begin(session *s, series from, exercise e);
/* Goes back to that game. */
void exercising_end(session *s);

/* Judges a move that the player has made, or makes the next once its pause is over. */
void exercising_carry_on(session *s);
/* For the search that judges a try. */
void exercising_hear(session *s, const job_report *report);
/* Takes back any try that is on the board. */
void exercising_retract(session *s);
/* Tells the player how the exercise stands, and records a result that is new. Returns the event. */
json_t *exercising_report(session *s);

/* Keeps the player's own mistakes in the review, to be set as puzzles. */
void exercising_keep_mistakes(session *s);

#endif
