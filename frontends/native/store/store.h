/* The player's games: those in files, and the autosaves in $XDG_STATE_HOME/dama/games.
 *
 * Every call is synchronous and shares no state with another, so the slow ones may run on any
 * thread. A path may be a file: URI. Errors and remarks are printable, for the player to read. */
#ifndef DAMA_STORE_STORE_H
#define DAMA_STORE_STORE_H

#include "autosave.h"

#include "native/files/pdn_file.h"

/* Where a game is in a file of the player's. Start from { 0 }, and release with origin_free(). */
typedef struct origin {
    char *path;           /* NULL for none */
    const char *encoding; /* borrowed from the file_options that it was read with */
    game_place place;
} origin;

void origin_free(origin *o);

/* A game, or else a file to pick one from. It owns all that it points to, but for variants: to keep
 * a part, take it and leave zero in its place. Release with found_free(), even after a failure. */
typedef struct found {
    char *several; /* the path of that file, or NULL */
    game_tree *tree;
    origin origin;         /* if the game is from a file of the player's */
    locked_file *autosave; /* locked, if it is an autosave that nobody else is playing */
    char *copy_of;         /* the path of an autosave that somebody is playing, or NULL */
    char *remark;          /* what the player should know, in whole sentences, or NULL */
    /* If the file cannot settle the variant: those that fit besides the tree's. */
    const dama_variant **also_fit;
    size_t also_fit_count;
} found;

void found_free(found *f);

/* The game with that number, from 1. For 0, the file's only game, unless it has several. */
bool store_open(found *f, const char *path, size_t number, const file_options *options,
                dama_error *err);
/* The same game as before, wherever in its file it is by now. Fails if it has been changed. */
bool store_reopen(found *f, const origin *o, const file_options *options, dama_error *err);
/* The first game of an autosave. */
bool store_open_autosave(found *f, const char *path, const file_options *options, dama_error *err);
/* The latest unfinished autosave that nobody is playing, of the options' variant if they have one.
 */
bool store_resume(found *f, const file_options *options, dama_error *err);

/* A few words on the latest autosave that nobody is playing, which the caller frees. NULL if there
 * is none, or it is finished. */
char *store_describe_resumable(const dama_setup *setup);

/* Saves one game, as pdn_write_text() gave it. It replaces the game at `o` if that is in this file
 * and nobody has changed it, and is added otherwise. On success `o` is where it went. */
bool store_save(origin *o, const char *path, const char *text, dama_error *err);

#endif
