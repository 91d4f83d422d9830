#include "json.h"

#include <math.h>
#include <string.h>

enum {
    DEEPEST = 190,
    PIECES = 2 /* the place on the stack of the list of texts so far */
};

/* Takes the string on top of the stack. */
static void add_piece(lua_State *L)
{
    lua_rawseti(L, PIECES, (lua_Integer)lua_rawlen(L, PIECES) + 1);
}

static void add_text(lua_State *L, const char *text)
{
    lua_pushstring(L, text);
    add_piece(L);
}

static void add_string(lua_State *L, int index)
{
    size_t size = 0;
    const char *given = lua_tolstring(L, index, &size);
    strbuf safe = { 0 }, quoted = { 0 };
    strbuf_add_printable(&safe, given, size, '\n');
    strbuf_add(&quoted, "\"", 1);
    for (const char *c = script_push(L, strbuf_take(&safe)); *c; c++) {
        if (strchr("\"\\\n\r\t", *c))
            strbuf_addf(&quoted, "\\%c",
                        *c == '\n'   ? 'n'
                        : *c == '\r' ? 'r'
                        : *c == '\t' ? 't'
                                     : *c);
        else
            strbuf_add(&quoted, c, 1);
    }
    strbuf_add(&quoted, "\"", 1);
    script_push(L, strbuf_take(&quoted));
    add_piece(L);
    lua_pop(L, 1);
}

/* Calls a function of the library `table` with the list at `index`, and pushes the result. */
static void call_on_list(lua_State *L, const char *name, int index)
{
    lua_getglobal(L, "table");
    lua_getfield(L, -1, name);
    lua_remove(L, -2);
    lua_pushvalue(L, index);
    lua_call(L, 1, 1);
}

/* Pushes the keys in order, so that the same value always gives the same text. A table is a list if
 * they are just the numbers from 1 on. */
static lua_Integer push_keys(lua_State *L, int table, bool *is_list)
{
    lua_Integer count = 0, names = 0;
    lua_newtable(L);
    for (lua_pushnil(L); lua_next(L, table); lua_rawseti(L, table + 1, ++count)) {
        lua_pop(L, 1);
        names += lua_type(L, -1) == LUA_TSTRING;
        lua_pushvalue(L, -1);
    }
    *is_list = !names;
    for (lua_Integer i = 1; *is_list && i <= count; i++, lua_pop(L, 1))
        *is_list = lua_rawgeti(L, table, i) != LUA_TNIL;
    if (!*is_list && names < count)
        script_error(L, NULL,
                     "dama.json needs each table to be a list, or to have strings as keys");
    call_on_list(L, "sort", table + 1);
    lua_pop(L, 1);
    return count;
}

/* Takes the value on top of the stack. */
static void add_value(lua_State *L, int depth)
{
    int value = lua_gettop(L), type = lua_type(L, value);
    if (depth > DEEPEST)
        script_error(L, NULL, "dama.json was given tables that are nested too deep, or in a ring");
    luaL_checkstack(L, LUA_MINSTACK, NULL);
    sandbox_check_time(L);

    if (type == LUA_TTABLE) {
        bool is_list = false;
        lua_Integer count = push_keys(L, value, &is_list);
        add_text(L, is_list ? "[" : "{");
        for (lua_Integer i = 1; i <= count; i++) {
            add_text(L, i > 1 ? ", " : "");
            lua_rawgeti(L, value + 1, i);
            if (!is_list) {
                add_string(L, -1);
                add_text(L, ": ");
            }
            lua_rawget(L, value);
            add_value(L, depth + 1);
        }
        add_text(L, is_list ? "]" : "}");
    } else if (type == LUA_TSTRING) {
        add_string(L, value);
    } else if (type == LUA_TNIL || (type == LUA_TNUMBER && !isfinite(lua_tonumber(L, value)))) {
        add_text(L, "null");
    } else if (type == LUA_TNUMBER || type == LUA_TBOOLEAN) {
        add_text(L, luaL_tolstring(L, value, NULL));
    } else {
        script_error(L, NULL, "dama.json cannot write a %s", luaL_typename(L, value));
    }
    lua_settop(L, value - 1);
}

static int api_json(lua_State *L)
{
    lua_settop(L, 1);
    lua_newtable(L);
    lua_pushvalue(L, 1);
    add_value(L, 0);
    call_on_list(L, "concat", PIECES);
    return 1;
}

void json_open(lua_State *L)
{
    library_add(L, "json", api_json, NULL);
}
