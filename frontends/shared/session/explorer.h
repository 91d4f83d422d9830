/* What has been played from the position in view. */
#ifndef DAMA_SESSION_EXPLORER_H
#define DAMA_SESSION_EXPLORER_H

#include "library.h"

typedef enum explorer_source {
    EXPLORE_COLLECTION = GAMES_OF_FILE,
    EXPLORE_OWN = GAMES_OF_PLAYER,
    EXPLORE_BOOK,
    EXPLORER_SOURCES
} explorer_source;

/* Start from { 0 }, and release with explorer_close(). */
typedef struct explorer {
    bool on;
    explorer_source source;
    bool knows_own; /* the player's games have been listed since this one began */

    json_t *view; /* NULL while it is off. It is kept for as long as these stay the same: */
    position_key position;
    size_t changes;
    const dama_setup *setup;
} explorer;

/* `name` is a source's, or "" for the last one. Otherwise says which there are. */
bool explorer_open(explorer *e, const char *name, dama_error *err);
void explorer_close(explorer *e);
/* Brings the view up to date. */
void explorer_follow(explorer *e, const library *l, const dama_setup *setup, const dama_turn *turn);

#endif
