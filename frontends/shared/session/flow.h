/* What happens without the player: the clocks run, searches answer, and the game is saved. */
#ifndef DAMA_SESSION_FLOW_H
#define DAMA_SESSION_FLOW_H

#include "state.h"

/* Ends the game if the running clock has run out. */
void flow_check_clock(session *s);
void flow_hear(session *s, lane which, const job_report *report);
/* For after anything has happened, and before it is shown, so that no move that the player has
 * seen can be lost: runs the hooks, saves, and sets the clocks and searches going. */
void flow_carry_on(session *s);

#endif
