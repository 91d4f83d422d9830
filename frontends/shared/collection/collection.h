/* Many games, as a player picks among them and looks for positions in them.
 *
 * A game keeps a key for each position of its main line, and that is the whole index: ten million
 * keys are read in a hundredth of a second, and the key after a position tells which move was
 * played. */
#ifndef DAMA_COLLECTION_COLLECTION_H
#define DAMA_COLLECTION_COLLECTION_H

#include "shared/pdn/read.h"

#include <jansson.h>

/* Stands for a position of one variant, however it was reached. Not to be stored. */
typedef uint64_t position_key;

position_key position_key_of(const dama_variant *variant, const dama_position *position);

/* Gives UTF-8 text without letter case, for the caller to free. Every kind of letter i is one,
 * since languages differ on which is the capital of which. */
typedef char *case_folder(const char *text);

typedef struct listed_game {
    char *autosave;        /* the host's name for it, if it is one; */
    game_place place;      /* otherwise where it was in the collection's file */
    char *title, *details; /* two printable lines: who played, and the rest */
    char *folded;          /* its number and both of those, without letter case */
    dama_result result;
    position_key *positions; /* NULL if it is not legal, and then the details say why */
    size_t position_count;
} listed_game;

/* Start from { 0 }, and release with collection_free(), which leaves it so. */
typedef struct collection {
    listed_game *games; /* numbered from 1 */
    size_t count, capacity;
} collection;

void collection_free(collection *c);
/* `entry` was read without its moves. */
void collection_add(collection *c, const pdn_entry *entry, case_folder *fold);
/* `moment` is when it was written. With no `entry` it is listed all the same, with its `fault`. */
void collection_add_autosave(collection *c, const char *name, const char *moment,
                             const pdn_entry *entry, const char *fault, case_folder *fold);
/* Moves the games of `later` to the end, and leaves it empty. */
void collection_append(collection *c, collection *later);

/* Where the game first has the position, or NULL. */
const position_key *listed_game_find(const listed_game *game, position_key position);

/* As the queries give it. */
json_t *listed_game_view(const listed_game *game, size_t number);

typedef struct game_filter {
    size_t from, count;           /* of those that match: how many to pass over, and to give */
    const position_key *position; /* NULL for any */
    const char *words;            /* folded, and each in any game that matches */
} game_filter;

/* The answer to the query "list". */
json_t *collection_list(const collection *c, const game_filter *filter);

#endif
