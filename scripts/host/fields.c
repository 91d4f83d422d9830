#include "fields.h"

#include "support/nearest.h"
#include "support/text.h"

#include <math.h>

void *script_allocate(lua_State *L, size_t size)
{
    void *block = lua_newuserdatauv(L, size, 0);
    luaL_ref(L, LUA_REGISTRYINDEX);
    return memset(block, 0, size);
}

const char *script_keep(lua_State *L, const char *text)
{
    const char *kept = lua_pushstring(L, text);
    luaL_ref(L, LUA_REGISTRYINDEX);
    return kept;
}

const char *script_keep_where(lua_State *L, const char *field)
{
    return script_keep(L, script_where(L, field).text);
}

void argument_expect(lua_State *L, int index, int type, const char *call, const char *what)
{
    if (lua_type(L, index) != type)
        script_error(L, NULL, "%s needs %s, a %s, as argument %d; got %s", call, what,
                     lua_typename(L, type), index, luaL_typename(L, index));
}

int name_expect(lua_State *L, const char *field, const char *what, const char *value,
                const char *const *names)
{
    int index = index_of(value, names);
    if (index >= 0)
        return index;

    dama_text all = { "" };
    for (const char *const *name = names; *name; name++)
        text_add(&all, "%s%s", name == names ? "" : ", ", *name);
    script_error(L, field, "unknown %s '%s' (the choices are: %s)%s", what, value, all.text,
                 did_you_mean("", nearest_of(value, names)).text);
}

void fields_allow(lua_State *L, int table, const char *const *names)
{
    for (lua_pushnil(L); lua_next(L, table); lua_pop(L, 1)) {
        if (lua_type(L, -2) != LUA_TSTRING)
            script_error(L, NULL, "every value here needs a name, as in { %s = ... }", names[0]);
        const char *key = lua_tostring(L, -2);
        int index = index_of(key, names);
        if (index < 0 || strcmp(key, names[index]) != 0)
            script_error(L, key, "unknown field '%s'%s", key,
                         did_you_mean("", nearest_of(key, names)).text);
    }
}

bool field_push(lua_State *L, int table, const char *name, int type)
{
    lua_pushstring(L, name);
    int found = lua_rawget(L, table);
    if (found == LUA_TNIL)
        lua_pop(L, 1);
    else if (found != type)
        script_error(L, name, "'%s' must be a %s, not a %s", name, lua_typename(L, type),
                     lua_typename(L, found));
    return found != LUA_TNIL;
}

bool field_boolean(lua_State *L, int table, const char *name, bool *value)
{
    if (!field_push(L, table, name, LUA_TBOOLEAN))
        return false;
    *value = lua_toboolean(L, -1);
    lua_pop(L, 1);
    return true;
}

bool field_number(lua_State *L, int table, const char *name, double least, double most,
                  double *value)
{
    if (!field_push(L, table, name, LUA_TNUMBER))
        return false;
    *value = lua_tonumber(L, -1);
    lua_pop(L, 1);
    if (!(*value >= least && *value <= most))
        script_error(L, name, "'%s' must be from %.15g to %.15g, not %.15g", name, least, most,
                     *value);
    return true;
}

static bool field_whole(lua_State *L, int table, const char *name, double least, double most,
                        double *value)
{
    bool present = field_number(L, table, name, least, most, value);
    if (present && *value != floor(*value))
        script_error(L, name, "'%s' must be a whole number, not %.15g", name, *value);
    return present;
}

bool field_integer(lua_State *L, int table, const char *name, int least, int most, int *value)
{
    double number = *value;
    bool present = field_whole(L, table, name, least, most, &number);
    *value = (int)number;
    return present;
}

bool field_string(lua_State *L, int table, const char *name, const char **value)
{
    if (!field_push(L, table, name, LUA_TSTRING))
        return false;
    *value = lua_tostring(L, -1);
    luaL_ref(L, LUA_REGISTRYINDEX);
    return true;
}

bool field_choice(lua_State *L, int table, const char *name, const char *const *names, int *value)
{
    if (!field_push(L, table, name, LUA_TSTRING))
        return false;
    *value = name_expect(L, name, name, lua_tostring(L, -1), names);
    lua_pop(L, 1);
    return true;
}

unsigned field_limits(lua_State *L, int table, dama_limits *limits)
{
    double nodes = (double)limits->nodes;
    unsigned present = 0;
    if (field_integer(L, table, "depth", 0, DAMA_MAX_DEPTH, &limits->depth))
        present |= HAS_DEPTH;
    if (field_whole(L, table, "nodes", 0, 1e14, &nodes))
        present |= HAS_NODES;
    if (field_number(L, table, "time", 0, 86400, &limits->seconds))
        present |= HAS_TIME;
    limits->nodes = (uint64_t)nodes;
    return present;
}

void field_set_string(lua_State *L, const char *name, const char *value)
{
    lua_pushstring(L, value);
    lua_setfield(L, -2, name);
}

void field_set_integer(lua_State *L, const char *name, lua_Integer value)
{
    lua_pushinteger(L, value);
    lua_setfield(L, -2, name);
}

void field_set_boolean(lua_State *L, const char *name, bool value)
{
    lua_pushboolean(L, value);
    lua_setfield(L, -2, name);
}

bool field_push_list(lua_State *L, int table, const char *name)
{
    if (lua_getfield(L, table, name) != LUA_TSTRING) {
        lua_pop(L, 1);
        return field_push(L, table, name, LUA_TTABLE);
    }
    lua_newtable(L);
    lua_insert(L, -2);
    lua_rawseti(L, -2, 1);
    return true;
}

int list_length(lua_State *L, int list, const char *field)
{
    int count = 0;
    for (lua_pushnil(L); lua_next(L, list); lua_pop(L, 1))
        count++;
    if (lua_rawlen(L, list) != (size_t)count)
        script_error(L, field, "'%s' must be a plain list: { a, b, c }", field);
    return count;
}

void list_push(lua_State *L, int list, int index, const char *field, int type)
{
    int found = lua_rawgeti(L, list, index + 1);
    if (found != type)
        script_error(L, field, "each item of '%s' must be a %s, not a %s", field,
                     lua_typename(L, type), lua_typename(L, found));
}
