/* Errors that name the file and line. */
#include "fields.h"

#include "support/nearest.h"
#include "support/text.h"

#define SCRIPTS "dama.scripts" /* registry key: each script's text, by chunk name */

enum {
    LONGEST_CALL = 200 /* lines in which to look for a field */
};

void script_remember(lua_State *L, const char *chunk_name, int text)
{
    luaL_getsubtable(L, LUA_REGISTRYINDEX, SCRIPTS);
    lua_pushvalue(L, text);
    lua_setfield(L, -2, chunk_name);
    lua_pop(L, 1);
}

static bool assigns(const char *line, size_t length, const char *field)
{
    size_t size = strlen(field);
    for (size_t i = 0; i + size < length && strncmp(line + i, "--", 2) != 0; i++) {
        const char *after = line + i + size;
        bool starts_word = i == 0 || !(ascii_is_letter(line[i - 1]) || line[i - 1] == '_');
        if (starts_word && strncmp(line + i, field, size) == 0 &&
            after[strspn(after, " \t")] == '=')
            return true;
    }
    return false;
}

/* Lua only knows the line on which a call starts. This looks on from there for `field =`, and
 * keeps to the call's line unless there is just one. */
static int line_of_field(const char *text, int call_line, const char *field)
{
    int found = 0, count = 0;
    for (int line = 1; *text && line < call_line + LONGEST_CALL; line++) {
        size_t length = strcspn(text, "\r\n");
        if (line > call_line && strncmp(text + strspn(text, " \t"), "dama.", 5) == 0)
            break;
        if (line >= call_line && assigns(text, length, field)) {
            found = line;
            count++;
        }
        text += length;
        text += text[0] == '\r' && text[1] == '\n' ? 2 : text[0] != '\0';
    }
    return count == 1 ? found : call_line;
}

dama_text script_where(lua_State *L, const char *field)
{
    lua_Debug frame;
    for (int level = 0; lua_getstack(L, level, &frame); level++) {
        lua_getinfo(L, "Sl", &frame);
        if (frame.currentline <= 0)
            continue;
        luaL_getsubtable(L, LUA_REGISTRYINDEX, SCRIPTS);
        lua_getfield(L, -1, frame.source);
        const char *text = field ? lua_tostring(L, -1) : NULL;
        int line = text ? line_of_field(text, frame.currentline, field) : frame.currentline;
        lua_pop(L, 2);
        return text_of("%s:%d", frame.source + 1, line);
    }
    return (dama_text){ "" };
}

void script_error(lua_State *L, const char *field, const char *format, ...)
{
    luaL_checkstack(L, 4, NULL);
    dama_text message = script_where(L, field);
    if (message.text[0])
        text_add(&message, ": ");

    va_list arguments;
    va_start(arguments, format);
    text_add_list(&message, format, arguments);
    va_end(arguments);
    lua_pushstring(L, message.text);
    lua_error(L);
    __builtin_unreachable();
}

/* Lua cuts a long path down to "...end/of/it.lua". Returns the script that `message` starts with
 * and where the message goes on after it, or NULL. The name stays on the stack. */
static const char *script_named(lua_State *L, const char *message, const char **rest)
{
    bool cut = strncmp(message, "...", 3) == 0;
    const char *shown = message + (cut ? 3 : 0);
    if (lua_getfield(L, LUA_REGISTRYINDEX, SCRIPTS) != LUA_TTABLE)
        return NULL;

    for (lua_pushnil(L); lua_next(L, -2); lua_pop(L, 1)) {
        const char *path = lua_tostring(L, -2) + 1;
        for (const char *tail = path; *tail && (cut || tail == path); tail++) {
            size_t length = strlen(tail);
            if (strncmp(shown, tail, length) == 0 && shown[length] == ':') {
                *rest = shown + length;
                return path;
            }
        }
    }
    return NULL;
}

bool script_failure(lua_State *L, int status, const char *where, dama_error *err)
{
    if (status == LUA_ERRMEM)
        return dama_fail(err, "%s: stopped for using too much memory", where);
    if (lua_type(L, -1) != LUA_TSTRING)
        return dama_fail(err, "%s: an error was raised with a %s", where, luaL_typename(L, -1));

    int top = lua_gettop(L);
    const char *message = lua_tostring(L, -1);
    const char *path = lua_checkstack(L, 3) ? script_named(L, message, &message) : NULL;
    if (path)
        dama_fail(err, "%s%s", path, message);
    else
        dama_fail(err, "%s%s%s", where, *where ? ": " : "", message);
    lua_settop(L, top);
    return false;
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

void script_catch_misspelling(lua_State *L, const char *what)
{
    lua_newtable(L);
    lua_pushstring(L, what);
    lua_pushcclosure(L, missing_name, 1);
    lua_setfield(L, -2, "__index");
    lua_setmetatable(L, -2);
}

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

void script_catch_undefined_globals(lua_State *L)
{
    lua_pushglobaltable(L);
    lua_newtable(L);
    lua_pushcfunction(L, missing_global);
    lua_setfield(L, -2, "__index");
    lua_setmetatable(L, -2);
    lua_pop(L, 1);
}

static int refuse_assignment(lua_State *L)
{
    script_error(
        L, NULL,
        "dama.%s cannot be assigned to: call a function, as in dama.defaults({ level = \"hard\" })",
        luaL_tolstring(L, 2, NULL));
}

void script_make_read_only(lua_State *L)
{
    lua_newtable(L);
    lua_newtable(L);
    lua_rotate(L, -3, -1);
    lua_setfield(L, -2, "__index");
    lua_pushcfunction(L, refuse_assignment);
    lua_setfield(L, -2, "__newindex");
    lua_setmetatable(L, -2);
}
