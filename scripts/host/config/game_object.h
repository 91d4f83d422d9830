/* The `game` that Lua functions receive, and print(). */
#ifndef DAMA_HOST_GAME_OBJECT_H
#define DAMA_HOST_GAME_OBJECT_H

#include "levels.h"

#include <dama/private/choose.h>
#include <dama/private/script.h>

/* Keys in the registry: the game of whichever function is running, which also holds the methods,
 * and the metatable of the games that are a dama_script_table of their own. */
#define GAME_OBJECT "dama.game"
#define RECORD_TYPE "game"

/* What game:search() asks for, and the answer. */
typedef struct script_search {
    const dama_level *named;
    dama_level level; /* that one, with the limits that were given */
    dama_game *game;
    size_t lines; /* 0 unless they were asked for */
    bool analyse;
    dama_line best;
    const dama_lines *found;
} script_search;

/* A function that is running, or waiting for a search. */
typedef struct script_run {
    int function; /* a registry reference */
    const char *source;
    /* Gets the run as its argument, and returns the function and what to call it with. */
    lua_CFunction prepare;
    const void *data;
    const dama_script_table *table;
    /* Optional: takes what the function has returned, on the coroutine. It may raise nothing. */
    bool (*conclude)(struct script_run *run, int results, dama_error *err);
    const dama_level *choosing;         /* the level whose move it is to choose, or NULL */
    const dama_script_library *library; /* that of a script file, which has no time limit */
    sandbox_watch watch;
    uint64_t seed;
    bool is_in_place; /* it does its own searches */

    lua_State *thread; /* the coroutine, once it is made */
    int reference;     /* which keeps that from being collected */
    double seconds_left, search_seconds;
    size_t messages;
    script_search search;
} script_run;

/* Starts as { 0 }. */
typedef struct game_object {
    const levels *levels;
    const char *analyst; /* the level that searches unless a script names one */
    script_run *run;     /* NULL while the scripts load */
    int collection_due;  /* the kilobytes in use at which games are next collected */
} game_object;

/* Borrows `all`. */
void game_object_open(lua_State *L, game_object *object, const levels *all);

/* The game that a method is called on. The method's library_state() is the game_object. */
const dama_script_table *table_of(lua_State *L);
/* Pushes a list with a table for each line. */
void push_lines(lua_State *L, const dama_turn *turn, const dama_lines *lines);
/* Has math.random() go on from the run's seed, whatever other runs have drawn meanwhile. */
void seed_randomness(lua_State *L, script_run *run);

#endif
