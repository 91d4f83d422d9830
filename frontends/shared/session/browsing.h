/* Going through lists of games, and the explorer's actions. */
#ifndef DAMA_SESSION_BROWSING_H
#define DAMA_SESSION_BROWSING_H

#include "action.h"

const action *browsing_actions(void);

/* As session_listed(). */
void browsing_hear(session *s, game_source source, list_report *report);
/* Has any explorer follow the position in view. */
void browsing_carry_on(session *s);

#endif
