/* The time limit is only checked between Lua instructions, so nothing may run long inside C or
 * with hooks off. That rules out xpcall and metatables, and puts a guard on a few functions. */
#include "sandbox.h"

#include "support/nearest.h"

#include <ctype.h>
#include <lualib.h>

#define API "dama.api" /* registry key: the table behind the read-only `dama` */

enum {
    LONGEST_RUN = 1 << 22,      /* items that one call may step through */
    COSTLIEST_MATCH = 200000000 /* steps that one pattern may need at worst */
};

static int call_guarded(lua_State *L)
{
    sandbox_check_time(L);
    return lua_tocfunction(L, lua_upvalueindex(1))(L);
}

static void refuse_beyond(lua_State *L, double run)
{
    if (run > LONGEST_RUN)
        script_error(L, NULL, "stopped: a single call may handle at most %d items", LONGEST_RUN);
}

static int guard_rep(lua_State *L)
{
    refuse_beyond(L, luaL_checknumber(L, 2));
    return call_guarded(L);
}

static int guard_move(lua_State *L)
{
    refuse_beyond(L, luaL_checknumber(L, 3) - luaL_checknumber(L, 2));
    return call_guarded(L);
}

/* A sparse table can claim any length. */
static int guard_length(lua_State *L)
{
    refuse_beyond(L, (double)lua_rawlen(L, 1));
    return call_guarded(L);
}

/* The longest run in `subject` that a repeat of `item` could match, or all of it if in doubt. */
static size_t longest_run(const char *subject, size_t length, const char *item)
{
    static const char classes[] = "dawslu";
    static int (*const tests[])(int) = { isdigit, isalpha, isalnum, isspace, islower, isupper };
    const char *known = item && item[0] == '%' && item[1] ? strchr(classes, item[1]) : NULL;
    size_t longest = known ? 0 : length;
    for (size_t i = 0, run = 0; known && i < length; i++) {
        run = tests[known - classes]((unsigned char)subject[i]) ? run + 1 : 0;
        longest = run > longest ? run : longest;
    }
    return longest;
}

/* Backtracking can try every way to share the subject among the pattern's repeats. Two bounds on
 * that are worked out, from the subject's length and from its runs, and the lower is returned. */
static double worst_case(const char *subject, size_t size, const char *pattern, size_t length)
{
    double starts = pattern[0] == '^' ? 1 : (double)size + 1, repeats = pattern[0] != '^';
    double by_length = starts, by_runs = starts, options = 1;
    const char *item = NULL;
    bool in_set = false;

    for (size_t i = 0; i < length; i++) {
        char c = pattern[i];
        bool scans = c == '%' && (pattern[i + 1] == 'b' || ascii_is_digit(pattern[i + 1]));
        if (!in_set && c == '?')
            options *= 2;
        if (!in_set && (scans || c == '*' || c == '+' || c == '-')) {
            by_length *= 1 + (double)size / ++repeats;
            by_runs *= 1 + (double)longest_run(subject, size, scans ? NULL : item);
        }
        item = &pattern[i];
        if (c == '%')
            i++;
        else if (c == '[' || c == ']')
            in_set = c == '[' && memchr(pattern + i, ']', length - i);
    }
    return options * (by_length < by_runs ? by_length : by_runs);
}

static int guard_match(lua_State *L, bool plain)
{
    size_t size = 0, length = 0;
    const char *subject = luaL_checklstring(L, 1, &size),
               *pattern = luaL_checklstring(L, 2, &length);
    if ((double)size * (double)length > COSTLIEST_MATCH ||
        (!plain && worst_case(subject, size, pattern, length) > COSTLIEST_MATCH))
        script_error(L, NULL, "stopped: this pattern could take too long on a string so long");
    return call_guarded(L);
}

static int guard_pattern(lua_State *L)
{
    return guard_match(L, false);
}

static int guard_find(lua_State *L)
{
    return guard_match(L, lua_toboolean(L, 4));
}

/* A comparison written in C would never reach the hook. */
static int compare_in_time(lua_State *L)
{
    sandbox_check_time(L);
    if (lua_isnil(L, lua_upvalueindex(1))) {
        lua_pushboolean(L, lua_compare(L, 1, 2, LUA_OPLT));
        return 1;
    }
    lua_pushvalue(L, lua_upvalueindex(1));
    lua_insert(L, 1);
    lua_call(L, 2, 1);
    return 1;
}

static int guard_sort(lua_State *L)
{
    lua_settop(L, 2);
    lua_pushcclosure(L, compare_in_time, 1);
    return guard_length(L);
}

/* Wraps a function of the library on top of the stack. */
static void guard(lua_State *L, const char *name, lua_CFunction wrapper)
{
    lua_getfield(L, -1, name);
    lua_pushcclosure(L, wrapper, 1);
    lua_setfield(L, -2, name);
}

static void open_standard_library(lua_State *L)
{
    static const char *const basics[] = { "assert", "error",    "ipairs",   "next",     "pairs",
                                          "pcall",  "select",   "tonumber", "tostring", "type",
                                          "_G",     "_VERSION", NULL };
    int top = lua_gettop(L);
    luaL_requiref(L, LUA_GNAME, luaopen_base, true);
    for (lua_pushnil(L); lua_next(L, top + 1); lua_pop(L, 1)) {
        if (index_of(lua_tostring(L, -2), basics) < 0) {
            lua_pushnil(L);
            lua_setglobal(L, lua_tostring(L, -3));
        }
    }
    luaL_requiref(L, LUA_UTF8LIBNAME, luaopen_utf8, true);

    luaL_requiref(L, LUA_STRLIBNAME, luaopen_string, true);
    guard(L, "rep", guard_rep);
    guard(L, "find", guard_find);
    guard(L, "match", guard_pattern);
    guard(L, "gmatch", guard_pattern);
    guard(L, "gsub", guard_pattern);

    luaL_requiref(L, LUA_TABLIBNAME, luaopen_table, true);
    guard(L, "move", guard_move);
    guard(L, "insert", guard_length);
    guard(L, "remove", guard_length);
    guard(L, "sort", guard_sort);

    /* Lua seeds it from the clock, which would make a level play differently on each run. */
    luaL_requiref(L, LUA_MATHLIBNAME, luaopen_math, true);
    lua_getfield(L, -1, "randomseed");
    lua_pushinteger(L, 0);
    lua_call(L, 1, 0);
    lua_settop(L, top);
}

static int missing_name(lua_State *L)
{
    nearest search = { .typed = luaL_tolstring(L, 2, NULL) };
    for (lua_pushnil(L); lua_next(L, 1); lua_pop(L, 1))
        if (lua_type(L, -2) == LUA_TSTRING)
            nearest_consider(&search, lua_tostring(L, -2));
    script_error(L, NULL, "%s has no '%s'%s", lua_tostring(L, lua_upvalueindex(1)), search.typed,
                 did_you_mean("", search.name).text);
}

void catch_misspelling(lua_State *L, const char *what)
{
    lua_newtable(L);
    lua_pushstring(L, what);
    lua_pushcclosure(L, missing_name, 1);
    lua_setfield(L, -2, "__index");
    lua_setmetatable(L, -2);
}

/* It is usually a name without its quotes. */
static int missing_global(lua_State *L)
{
    static const char *const withheld[] = {
        "io",           "os",        "package",        "require", "dofile",
        "load",         "loadfile",  "debug",          "xpcall",  "setmetatable",
        "getmetatable", "coroutine", "collectgarbage", NULL,
    };
    const char *name = luaL_tolstring(L, 2, NULL);
    if (index_of(name, withheld) >= 0)
        script_error(L, NULL, "'%s' is not available: scripts run in a sandbox", name);
    script_error(L, NULL, "'%s' is not defined; if it is meant as a name, write \"%s\"", name,
                 name);
}

static int refuse_assignment(lua_State *L)
{
    script_error(
        L, NULL,
        "dama.%s cannot be assigned to: call a function, as in dama.defaults({ level = \"hard\" })",
        luaL_tolstring(L, 2, NULL));
}

void library_open(lua_State *L)
{
    open_standard_library(L);
    lua_pushglobaltable(L);
    lua_newtable(L);
    lua_pushcfunction(L, missing_global);
    lua_setfield(L, -2, "__index");
    lua_setmetatable(L, -2);

    lua_newtable(L);
    lua_newtable(L);
    luaL_getsubtable(L, LUA_REGISTRYINDEX, API);
    catch_misspelling(L, "dama");
    lua_setfield(L, -2, "__index");
    lua_pushcfunction(L, refuse_assignment);
    lua_setfield(L, -2, "__newindex");
    lua_setmetatable(L, -2);
    lua_setfield(L, -2, "dama");
    lua_pop(L, 1);
}

void library_add(lua_State *L, const char *name, lua_CFunction function, void *state)
{
    lua_getfield(L, LUA_REGISTRYINDEX, API);
    lua_pushlightuserdata(L, state);
    lua_pushcclosure(L, function, 1);
    lua_setfield(L, -2, name);
    lua_pop(L, 1);
}

void *library_state(lua_State *L)
{
    return lua_touserdata(L, lua_upvalueindex(1));
}
