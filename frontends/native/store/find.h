/* Finding a game, in a file or on the shelf. This can take long, and may run on any thread.
 * Errors are sentences for the player. */
#ifndef DAMA_STORE_FIND_H
#define DAMA_STORE_FIND_H

#include "slot.h"

#include "native/files/file.h"

/* Where a game is in a file of the player's. */
typedef struct origin {
    dama_text path;       /* empty for none */
    const char *encoding; /* borrowed; as in pdn_options */
    pdn_place place;
} origin;

/* Release it with found_game_free(), whether it was found or not. */
typedef struct found_game {
    game_tree *record;
    origin origin;    /* if it is from a file */
    slot slot;        /* if it is from the shelf, and no other player has it */
    dama_text remark; /* what the player should know of it; may be empty */
} found_game;

/* The game with that number, from 1. */
bool find_in_file(found_game *found, const char *path, size_t number, const pdn_options *reading,
                  dama_error *err);
/* The last unfinished game on the shelf that nobody is playing, of any variant unless one is given.
 */
bool find_unfinished(found_game *found, const pdn_options *wanted, dama_error *err);
void found_game_free(found_game *found);

#endif
