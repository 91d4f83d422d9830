/* When the game is saved automatically, and whether leaving it would lose anything. */
#ifndef DAMA_SESSION_STORAGE_H
#define DAMA_SESSION_STORAGE_H

#include "host.h"

/* Start each game with storage_begin(). */
typedef struct storage {
    bool autosaves;
    bool kept;    /* the player has added something to the game, so it has an autosave */
    bool failing; /* the last try to write that did not work */
    /* How often the game has changed, and had when it was last autosaved, or tried to be; and when
     * it last went into a file of the player's. */
    size_t changes, autosaved, saved;
    size_t end;   /* the id of the autosave's end, */
    bool is_over; /* and whether it has a result there */
    char *file;   /* the player's, that it came from or last went to, or NULL */
} storage;

/* For a game that is on the board unchanged. `kept`, if it is from an autosave. */
void storage_begin(storage *st, const game_tree *tree, bool kept, const char *file);
/* `adds`, if the player has added a move or a note. */
void storage_note_change(storage *st, bool adds);
bool storage_is_due(const storage *st);
/* Writes the autosave, and says why if that fails. */
bool storage_autosave(storage *st, const host *h, const game_tree *tree, dama_error *err);
bool storage_would_lose(const storage *st);

#endif
