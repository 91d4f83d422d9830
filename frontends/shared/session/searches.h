/* Handing jobs to the host, and taking them back. */
#ifndef DAMA_SESSION_SEARCHES_H
#define DAMA_SESSION_SEARCHES_H

#include "state.h"

/* Within the limits of `level`, and `time`. */
void search_start(session *s, lane which, job_kind kind, const dama_game *game,
                  const dama_level *level, budget time);
/* The same at the level that gives hints. NULL stands for the position in view. */
bool search_consult(session *s, lane which, job_kind kind, const dama_game *game, dama_error *err);
/* Sets the computer thinking, for as long as its level and its clock allow. */
void search_for_move(session *s);
/* Starts on the position in view, if that is wanted and has not been done. */
void search_follow_analysis(session *s);

void search_cancel(session *s, lane which);
/* Drops the review, made or in the making. */
void search_end_review(session *s);

#endif
