/* The first game, and opening, saving and reloading. */
#ifndef DAMA_SESSION_FILING_H
#define DAMA_SESSION_FILING_H

#include "action.h"

const action *filing_actions(void);

/* The action "start". */
bool filing_start(session *s, const request *r);
bool filing_is_idle(const session *s, dama_error *err);
/* Leaves the game for the answer's tree, which it takes over. */
void filing_take_up(session *s, const file_answer *answer);
/* Begins to open a game that is in the list, at the selection's position if it has one. */
void filing_open_listed(session *s, selection among, size_t number);
/* As session_filed(). */
bool filing_take_answer(session *s, const file_answer *answer);
/* The game as it is saved in a file of the player's, with any review. The caller frees it. */
char *filing_pdn(session *s);

#endif
