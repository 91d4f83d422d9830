/* The `game` that bindings and hooks receive, and print(). */
#ifndef DAMA_HOST_GAME_OBJECT_H
#define DAMA_HOST_GAME_OBJECT_H

#include "levels.h"

#include <dama/private/script.h>

#define GAME_OBJECT "dama.game" /* its key in the registry */

/* The binding or hook that is running, or waiting for a search. */
typedef struct script_run {
    int function; /* a registry reference */
    const char *arguments;
    const dama_script_table *table;
    lua_State *thread; /* the coroutine, once it is made */
    double seconds_left, search_seconds;
    size_t messages;
    dama_level search;
    const dama_line *answer;
} script_run;

/* Starts as { 0 }. Its owner frees `searched`. */
typedef struct game_object {
    const levels *levels;
    const char *analyst; /* the level that searches unless a script names one */
    script_run run;
    dama_game *searched; /* the game of the latest game:search() */
} game_object;

/* Borrows `all`. */
void game_object_open(lua_State *L, game_object *object, const levels *all);

#endif
