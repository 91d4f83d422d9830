/* A variant's weights files and book, each read once, when it is first wanted. */
#ifndef DAMA_HOST_ASSETS_H
#define DAMA_HOST_ASSETS_H

#include "variants/catalog.h"

#include <dama/private/level.h>

/* Starts with only `entry`, and is for one thread at a time. */
typedef struct assets {
    const variant_entry *entry;
    struct asset *read;
} assets;

/* Reads the user's own files now, so that one which is no good is skipped with a note. Those in
 * the `shipped` folder can wait. */
void assets_check(lua_State *L, assets *own, const char *shipped);
void assets_free(assets *own);

/* These need no Lua. They give NULL if there is no such file, or if it cannot be used, and then
 * say why in `err`. */

/* The file at `path`. For NULL it is the user's own, or else the one beside the variant's file, or
 * else its base's if that was made for the same moves and goal. */
const dama_network *assets_network(assets *own, const char *path, dama_error *err);
/* Likewise, but never its base's, since a book also depends on where the game starts. */
const dama_book *assets_book(assets *own, dama_error *err);

#endif
