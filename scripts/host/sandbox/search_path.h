/* Where scripts and variants are looked for. Each list has the least important place first, so
 * that what is loaded later can replace it. Paths and lists last as long as the Lua state. */
#ifndef DAMA_HOST_SEARCH_PATH_H
#define DAMA_HOST_SEARCH_PATH_H

#include "errors.h"

typedef struct place {
    const struct place *next;
    const char *path;
    bool shipped;
} place;

/* The shipped folder, those of XDG_DATA_DIRS and XDG_DATA_HOME that exist, then DAMA_PATH. */
const place *variant_folders(lua_State *L);
/* The files init.lua that exist under XDG_CONFIG_DIRS and XDG_CONFIG_HOME. */
const place *config_files(lua_State *L);

/* Dama's folder under XDG_DATA_HOME, or "" if the user has none. */
const char *user_data_folder(lua_State *L);
/* `name` as the file at `path` would mean it. */
const char *path_beside(lua_State *L, const char *path, const char *name);

#endif
