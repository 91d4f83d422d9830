/* Reading what scripts pass. Whatever is wrong raises a Lua error that names the file, the line
 * and the field. Every `table` is an absolute stack index, and every list of names ends in NULL. */
#ifndef DAMA_HOST_FIELDS_H
#define DAMA_HOST_FIELDS_H

#include "sandbox.h"

#define NAMES(...) ((const char *const[]){ __VA_ARGS__, NULL })

/* The argument at `index` of the function `call`, which must be of that Lua type. */
void argument_expect(lua_State *L, int index, int type, const char *call, const char *what);
/* The string at `index`, made printable and kept. */
const char *string_keep(lua_State *L, int index);
/* The place of `value` in `names`. */
int name_expect(lua_State *L, const char *field, const char *what, const char *value,
                const char *const *names);

/* Refuses any key that is not among `names`. */
void fields_allow(lua_State *L, int table, const char *const *names);
/* The type of a field, or LUA_TNIL. */
int field_type(lua_State *L, int table, const char *name);

/* Each returns whether the field is there, and leaves the value alone if it is not. */
bool field_push(lua_State *L, int table, const char *name, int type); /* pushes only if true */
bool field_boolean(lua_State *L, int table, const char *name, bool *value);
bool field_number(lua_State *L, int table, const char *name, double least, double most, bool whole,
                  double *value);
bool field_integer(lua_State *L, int table, const char *name, int least, int most, int *value);
bool field_string(lua_State *L, int table, const char *name, const char **value); /* kept */
/* The place of the field's value in `names`, or `absent`. */
int field_choice(lua_State *L, int table, const char *name, int absent, const char *const *names);

/* Pushes a list and returns its length, or pushes nothing and returns -1 if there is none. A single
 * string stands for a list of one. Every item must be of `type`, unless that is LUA_TNONE. */
int field_push_list(lua_State *L, int table, const char *name, int type);
/* A list of strings, kept, or NULL if there is none. */
const char *const *field_strings(lua_State *L, int table, const char *name);

/* These write to the table on top of the stack. */
void field_set_string(lua_State *L, const char *name, const char *value);
void field_set_integer(lua_State *L, const char *name, lua_Integer value);
void field_set_boolean(lua_State *L, const char *name, bool value);

#endif
