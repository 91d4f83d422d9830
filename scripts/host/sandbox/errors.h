/* Errors that name the file and line, and memory that an error cannot leak since Lua owns it.
 * Whatever fails here, or anywhere in the host while Lua runs, raises a Lua error. */
#ifndef DAMA_HOST_ERRORS_H
#define DAMA_HOST_ERRORS_H

#include "support/strbuf.h"

#include <lauxlib.h>

/* Calls `function` with `data` as its argument, and returns the status of lua_pcall(). */
int script_protect(lua_State *L, lua_CFunction function, void *data, int results);

/* Pushes and frees what strf() or the like gave. NULL means that memory ran out. */
const char *script_push(lua_State *L, char *text);
/* The same, to last as long as the Lua state. */
const char *script_keep(lua_State *L, char *text);
/* Zeroed memory that lasts as long, and counts towards the state's limit. */
void *script_allocate(lua_State *L, size_t size);

/* Remembers the script's text on top of the stack, so that errors can find a field's line. */
void script_remember(lua_State *L, const char *chunk_name);
/* "file:line" of the running call, or of `field` within it if that is not NULL. Kept. */
const char *script_where(lua_State *L, const char *field);
_Noreturn void script_error(lua_State *L, const char *field, const char *format, ...)
    DAMA_PRINTF(3, 4);
/* Puts the error on top of the stack into printable words, and returns false. `where` stands in
 * if it names no place. Raises nothing. */
bool script_failure(lua_State *L, int status, const char *where, dama_error *err);

#endif
