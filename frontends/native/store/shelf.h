/* The folder of automatically saved games, $XDG_STATE_HOME/dama/games, with a file for each. */
#ifndef DAMA_STORE_SHELF_H
#define DAMA_STORE_SHELF_H

#include <dama/base.h>

#include <time.h>

#define PDN_SUFFIX ".pdn"

/* Gives the folder, and makes it unless it is there. */
bool shelf_make(dama_text *folder, dama_error *err);
/* A name in it that no other game has. */
dama_text shelf_new_path(const char *folder);
/* Whether `path`, which need not exist, is in the folder. */
bool shelf_holds(const char *path);

typedef struct shelf_item {
    char *path;
    struct timespec changed;
} shelf_item;

typedef struct shelf {
    shelf_item *items; /* the last to be changed comes first */
    size_t count, capacity;
} shelf;

/* A folder that is not there is empty. Release the result with shelf_list_free() either way. */
bool shelf_list(shelf *s, dama_error *err);
void shelf_list_free(shelf *s);

#endif
