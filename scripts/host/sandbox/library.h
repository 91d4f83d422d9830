/* The globals that scripts get: part of Lua's library, and the table `dama`. */
#ifndef DAMA_HOST_LIBRARY_H
#define DAMA_HOST_LIBRARY_H

#include <lua.h>

void library_open(lua_State *L);
/* Adds `dama.name`. The function finds `state`, which must outlive it, with library_state(). */
void library_add(lua_State *L, const char *name, lua_CFunction function, void *state);
void *library_state(lua_State *L);

/* Makes a missing name in the table on top of the stack an error. `what` is the table's name. */
void catch_misspelling(lua_State *L, const char *what);

#endif
