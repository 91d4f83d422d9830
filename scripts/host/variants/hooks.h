/* A variant's hooks in Lua, behind the kit's hooks in C. */
#ifndef DAMA_HOST_HOOKS_H
#define DAMA_HOST_HOOKS_H

#include "catalog.h"

#include <dama/kit.h>

typedef int count_limit(const dama_topology *topology, const dama_position *position);

/* Starts the entry's list of hooks with its base's, before any is read. */
void hooks_inherit(lua_State *L, variant_entry *entry);
/* Pops a function, and returns the hook that calls it. */
count_limit *hooks_add_limit(lua_State *L, variant_entry *entry);
/* Reads the field `hooks` into the rules, and asks any `misfit`. */
void hooks_read(lua_State *L, int table, variant_entry *entry, dama_rules *rules);
/* Gives the descriptor those about its word, and makes all of them ready to be called. */
void hooks_bind(lua_State *L, variant_entry *entry, dama_rules *rules, dama_variant *descriptor);

#endif
