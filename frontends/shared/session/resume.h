/* The tags that a game needs to be resumed, for which PDN has none: the players and the clocks.
 * Later versions may add tags, but not change the meaning of these. */
#ifndef DAMA_SESSION_RESUME_H
#define DAMA_SESSION_RESUME_H

#include "choices.h"

/* Names the players, unless someone has put other names in the file. */
void resume_name_players(game_tree *tree, const choices *chosen);

/* `spent` is the seconds that have gone on the next move, and `rated_for` may be NULL. */
void resume_write(game_tree *tree, const choices *chosen, double spent, const char *rated_for);
void resume_erase(game_tree *tree);

typedef struct resumption {
    bool saved_in_play;        /* otherwise nothing was read or changed */
    const char *missing_level; /* in the tree's tags: one that the setup does not have */
    double spent;
    node *live;
    const char *rated_for; /* in the tags too: the player whom the game counts for, or NULL */
} resumption;

/* Changes `chosen` to the game's own players. Brings the tree of an older version up to date. */
resumption resume_read(game_tree *tree, const dama_setup *setup, choices *chosen);
/* Whether a player's name is only one of those, and not a person's own. */
bool resume_is_stand_in(const char *name);

#endif
