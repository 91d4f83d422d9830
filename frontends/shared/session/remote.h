/* A game with a friend elsewhere. Whatever either player does is first said to a relay, which puts
 * it in order and stamps its time. Every session that hears the same sayings has the same game and
 * the same clocks, and passes over whatever the rules or the turn do not allow. */
#ifndef DAMA_SESSION_REMOTE_H
#define DAMA_SESSION_REMOTE_H

#include "action.h"

/* "join" and "hear"; and those that take the place of others during such a game. */
const action *remote_actions(void);
/* NULL if the action of that name works as usual. */
const action *remote_override(const session *s, const char *name);

/* Not until both have moved, since the link may be opened long after the first move. */
bool remote_clocks_run(const session *s);

/* Asks the frontend to pass this on to the relay. `argument` may be NULL. */
void remote_say(session *s, const char *what, const char *argument);

#endif
