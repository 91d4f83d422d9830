/* Files of many games: listing them, opening one, and saving one among the others. */
#ifndef DAMA_PDN_FILE_H
#define DAMA_PDN_FILE_H

#include "shared/pdn/read.h"

/* Which game of a file. The digest finds it again after others have changed the file. */
typedef struct pdn_place {
    size_t number; /* from 1; 0 for a game that is not in the file yet */
    uint64_t digest;
} pdn_place;

pdn_place pdn_place_of(const pdn_entry *entry);

/* A row of a picker. Its texts are printable, and "" where the file has none. */
typedef struct pdn_summary {
    pdn_place place;
    const dama_variant *variant;
    pdn_choice choice;
    dama_result result;
    size_t plies;
    char *players[2]; /* by side */
    char *event, *date;
    char *error; /* NULL if the game is legal */
} pdn_summary;

typedef struct pdn_listing {
    pdn_summary *games;
    size_t count, capacity;
} pdn_listing;

/* Lists every game, legal or not. Fails if the file cannot be read or has none. Release the
 * listing with pdn_listing_free() either way. */
bool pdn_file_list(const char *path, const pdn_options *options, pdn_listing *listing,
                   dama_error *err);
void pdn_listing_free(pdn_listing *listing);

/* The game with that number, from 1, which the caller frees. `place` and `choice` may be NULL.
 * If there is no such game or it is not legal, returns NULL and says why. */
game_tree *pdn_file_load(const char *path, const pdn_options *options, size_t number,
                         pdn_place *place, pdn_choice *choice, dama_error *err);

/* Saves `record` over the game at `*place`, and updates `*place` for the next save. If its number
 * is 0, or the file no longer has that game as it was, the record goes at the end instead. Makes
 * the file if there is none. `encoding` is as in pdn_options, and may be NULL.
 *
 * Every other byte of the file stays, and the record is written in the file's own encoding. The
 * file is changed whole or not at all, and programs that save at once take turns. */
bool pdn_file_save(const char *path, const char *encoding, const game_tree *record,
                   pdn_place *place, dama_error *err);

#endif
