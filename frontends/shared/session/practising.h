/* The actions that start puzzles, the lesson and "Guess the move", and those that go with them. */
#ifndef DAMA_SESSION_PRACTISING_H
#define DAMA_SESSION_PRACTISING_H

#include "action.h"

const action *practice_actions(void);
/* NULL if that action works as usual. */
const action *practice_override(const session *s, const action *usual);
/* A player who goes on after a refutation means to try again. */
void practice_prepare(session *s, const char *action_name);

/* Takes the answer to FILE_READ, which holds the variant's puzzles. */
void practice_take_puzzles(session *s, const file_answer *answer);
/* Turns the game that has just been opened into an exercise, if it is a problem. */
void practice_any_problem(session *s);

#endif
