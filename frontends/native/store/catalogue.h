/* Games as a player picks among them. Listing them can take long, and may run on any thread. */
#ifndef DAMA_STORE_CATALOGUE_H
#define DAMA_STORE_CATALOGUE_H

#include "find.h"
#include "shelf.h"

/* A few words on the last game that nobody is playing, if it is unfinished. Otherwise empty. */
dama_text describe_resumable(const dama_setup *setup);

/* Release it with catalogue_free(), whether it was filled or not. */
typedef struct catalogue {
    pdn_listing listing;
    pdn_options reading;
    dama_text path; /* of their file; empty if each has its own, */
    shelf shelf;    /* here */
} catalogue;

bool catalogue_of_file(catalogue *games, const char *path, const pdn_options *reading,
                       dama_error *err);
/* Fails if there are none. */
bool catalogue_of_shelf(catalogue *games, const dama_setup *setup, dama_error *err);
void catalogue_free(catalogue *games);

bool catalogue_find(const catalogue *games, size_t index, found_game *found, dama_error *err);

/* The two printable lines of a row: who played, and the rest. */
dama_text catalogue_title(const catalogue *games, size_t index);
dama_text catalogue_details(const catalogue *games, size_t index);
/* Whether the row has each of the `words` in it, in any letter case. */
bool catalogue_matches(const catalogue *games, size_t index, const char *words);

#endif
