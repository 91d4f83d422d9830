/* The numbered levels: finding the player an even opponent, and rating the games that are fair. */
#ifndef DAMA_SESSION_LADDER_H
#define DAMA_SESSION_LADDER_H

#include "action.h"

/* If the level is automatic, sets the one that is nearest to the player's rating. */
void ladder_match_player(session *s, choices *c);
/* Makes the game on the board count for `player`, for as long as it is fair. NULL for nobody. */
void ladder_rate_for(session *s, const char *player);
/* For after anything has happened: notices help or an undo, and rates a game that has ended. */
void ladder_follow(session *s);

const action *ladder_actions(void);

#endif
