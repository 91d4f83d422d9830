#include "fields.h"

#include "support/nearest.h"

#include <math.h>

void argument_expect(lua_State *L, int index, int type, const char *call, const char *what)
{
    if (lua_type(L, index) != type)
        script_error(L, NULL, "%s needs %s, a %s, as argument %d; got %s", call, what,
                     lua_typename(L, type), index, luaL_typename(L, index));
}

const char *string_keep(lua_State *L, int index)
{
    size_t size = 0;
    const char *text = lua_tolstring(L, index, &size);
    strbuf safe = { 0 };
    strbuf_add_printable(&safe, text, size, ' ');
    return script_keep(L, strbuf_take(&safe));
}

/* The end of a complaint about `typed`: the name that was meant, or else all of them. */
static const char *push_advice(lua_State *L, const char *typed, const char *const *names)
{
    const char *meant = nearest_of(typed, names);
    strbuf advice = { 0 };
    strbuf_addf(&advice, "%s", did_you_mean("", meant).text);
    for (size_t i = 0; !meant && names[i]; i++)
        strbuf_addf(&advice, "%s%s", i ? ", " : ". The choices are: ", names[i]);
    return script_push(L, strbuf_take(&advice));
}

int name_expect(lua_State *L, const char *field, const char *what, const char *value,
                const char *const *names)
{
    int index = index_of(value, names);
    if (index < 0)
        script_error(L, field, "unknown %s '%s'%s", what, value, push_advice(L, value, names));
    return index;
}

void fields_allow(lua_State *L, int table, const char *const *names)
{
    for (lua_pushnil(L); lua_next(L, table); lua_pop(L, 1)) {
        if (lua_type(L, -2) != LUA_TSTRING)
            script_error(L, NULL, "every value here needs a name, as in { %s = ... }", names[0]);
        const char *key = lua_tostring(L, -2);
        int index = index_of(key, names);
        if (index < 0 || strcmp(key, names[index]) != 0)
            script_error(L, key, "unknown field '%s'%s", key, push_advice(L, key, names));
    }
}

int field_type(lua_State *L, int table, const char *name)
{
    int type = lua_getfield(L, table, name);
    lua_pop(L, 1);
    return type;
}

bool field_push(lua_State *L, int table, const char *name, int type)
{
    int found = lua_getfield(L, table, name);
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

bool field_number(lua_State *L, int table, const char *name, double least, double most, bool whole,
                  double *value)
{
    if (!field_push(L, table, name, LUA_TNUMBER))
        return false;
    *value = lua_tonumber(L, -1);
    lua_pop(L, 1);
    if (!(*value >= least && *value <= most))
        script_error(L, name, "'%s' must be from %.15g to %.15g, not %.15g", name, least, most,
                     *value);
    if (whole && *value != floor(*value))
        script_error(L, name, "'%s' must be a whole number, not %.15g", name, *value);
    return true;
}

bool field_integer(lua_State *L, int table, const char *name, int least, int most, int *value)
{
    double number = *value;
    bool present = field_number(L, table, name, least, most, true, &number);
    *value = (int)number;
    return present;
}

bool field_string(lua_State *L, int table, const char *name, const char **value)
{
    if (!field_push(L, table, name, LUA_TSTRING))
        return false;
    *value = string_keep(L, -1);
    lua_pop(L, 1);
    return true;
}

int field_choice(lua_State *L, int table, const char *name, int absent, const char *const *names)
{
    if (!field_push(L, table, name, LUA_TSTRING))
        return absent;
    int choice = name_expect(L, name, name, lua_tostring(L, -1), names);
    lua_pop(L, 1);
    return choice;
}

int field_push_list(lua_State *L, int table, const char *name, int type)
{
    if (field_type(L, table, name) == LUA_TSTRING) {
        lua_newtable(L);
        lua_getfield(L, table, name);
        lua_rawseti(L, -2, 1);
    } else if (!field_push(L, table, name, LUA_TTABLE)) {
        return -1;
    }

    int count = 0;
    for (lua_pushnil(L); lua_next(L, -2); lua_pop(L, 1)) {
        if (lua_rawgeti(L, -3, ++count) == LUA_TNIL)
            script_error(L, name, "'%s' must be a plain list: { a, b, c }", name);
        if (type != LUA_TNONE && lua_type(L, -1) != type)
            script_error(L, name, "each item of '%s' must be a %s, not a %s", name,
                         lua_typename(L, type), luaL_typename(L, -1));
        lua_pop(L, 1);
    }
    return count;
}

const char *const *field_strings(lua_State *L, int table, const char *name)
{
    int count = field_push_list(L, table, name, LUA_TSTRING);
    if (count < 0)
        return NULL;
    const char **strings = script_allocate(L, (size_t)(count + 1) * sizeof *strings);
    for (int i = 0; i < count; i++, lua_pop(L, 1)) {
        lua_rawgeti(L, -1, i + 1);
        strings[i] = string_keep(L, -1);
    }
    lua_pop(L, 1);
    return strings;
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
