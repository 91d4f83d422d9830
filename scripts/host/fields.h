/* Reading the tables that scripts pass. Whatever is wrong raises a Lua error that names the file,
 * the line and the field. Every `table` is an absolute stack index. */
#ifndef DAMA_HOST_FIELDS_H
#define DAMA_HOST_FIELDS_H

#include <dama/private/level.h>

#include <lauxlib.h>

/* Remembers a script's text, so that errors can point at the line of a field. */
void script_remember(lua_State *L, const char *chunk_name, int text);
/* "file:line" of the running call, or of `field` within it if that is not NULL. */
dama_text script_where(lua_State *L, const char *field);
_Noreturn void script_error(lua_State *L, const char *field, const char *format, ...)
    DAMA_PRINTF(3, 4);
/* Puts the error on top of the stack into words. `where` stands in if it names no place. */
bool script_failure(lua_State *L, int status, const char *where, dama_error *err);

/* Zeroed memory and strings that last as long as the Lua state, and count towards its limit. */
void *script_allocate(lua_State *L, size_t size);
const char *script_keep(lua_State *L, const char *text);
const char *script_keep_where(lua_State *L, const char *field);

/* Gives the table on top of the stack an error for each missing name. `what` is its own name. */
void script_catch_misspelling(lua_State *L, const char *what);

/* Makes reading a global that was never set an error: it is usually a name without its quotes. */
void script_catch_undefined_globals(lua_State *L);
/* Replaces the API's table, on top of the stack, with a view of it that refuses assignment. */
void script_make_read_only(lua_State *L);

/* The argument at `index` of the function `call`, which must be of that Lua type. */
void argument_expect(lua_State *L, int index, int type, const char *call, const char *what);
/* The place of `value` in `names`, which ends in NULL. */
int name_expect(lua_State *L, const char *field, const char *what, const char *value,
                const char *const *names);

/* Refuses any key that is not among `names`, which ends in NULL. */
void fields_allow(lua_State *L, int table, const char *const *names);

/* Each returns whether the field is there, and leaves the value alone if it is not. */
bool field_push(lua_State *L, int table, const char *name, int type); /* pushes only if true */
bool field_boolean(lua_State *L, int table, const char *name, bool *value);
bool field_number(lua_State *L, int table, const char *name, double least, double most,
                  double *value);
bool field_integer(lua_State *L, int table, const char *name, int least, int most, int *value);
bool field_string(lua_State *L, int table, const char *name, const char **value); /* kept */
bool field_choice(lua_State *L, int table, const char *name, const char *const *names, int *value);

/* The same as field_push() for a list, where a single string stands for a list of one. */
bool field_push_list(lua_State *L, int table, const char *name);
/* Refuses a list, the value of `field`, that has named fields or gaps. */
int list_length(lua_State *L, int list, const char *field);
/* Pushes an item, counting from 0, which must be of that Lua type. */
void list_push(lua_State *L, int list, int index, const char *field, int type);

/* These write to the table on top of the stack. */
void field_set_string(lua_State *L, const char *name, const char *value);
void field_set_integer(lua_State *L, const char *name, lua_Integer value);
void field_set_boolean(lua_State *L, const char *name, bool value);

/* Reads depth, nodes and time. Returns a bit for each that is there. */
enum {
    HAS_DEPTH = 1,
    HAS_NODES = 2,
    HAS_TIME = 4
};
unsigned field_limits(lua_State *L, int table, dama_limits *limits);

#endif
