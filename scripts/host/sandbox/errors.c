#include "errors.h"

#include "support/ascii.h"
#include "support/memory.h"

#define SCRIPTS "dama.scripts" /* registry key: each script's text, by chunk name */

enum {
    LONGEST_CALL = 200 /* lines in which to look for a field */
};

int script_protect(lua_State *L, lua_CFunction function, void *data, int results)
{
    lua_pushcfunction(L, function);
    lua_pushlightuserdata(L, data);
    return lua_pcall(L, 1, results, 0);
}

static int push_copy(lua_State *L)
{
    lua_pushstring(L, lua_touserdata(L, 1));
    return 1;
}

const char *script_push(lua_State *L, char *text)
{
    if (!text)
        luaL_error(L, "out of memory");
    int status = script_protect(L, push_copy, text, 1);
    free(text);
    if (status != LUA_OK)
        lua_error(L);
    return lua_tostring(L, -1);
}

const char *script_keep(lua_State *L, char *text)
{
    const char *kept = script_push(L, text);
    luaL_ref(L, LUA_REGISTRYINDEX);
    return kept;
}

void *script_allocate(lua_State *L, size_t size)
{
    void *block = lua_newuserdatauv(L, size, 0);
    luaL_ref(L, LUA_REGISTRYINDEX);
    return memset(block, 0, size);
}

void script_remember(lua_State *L, const char *chunk_name)
{
    luaL_getsubtable(L, LUA_REGISTRYINDEX, SCRIPTS);
    lua_pushvalue(L, -2);
    lua_setfield(L, -2, chunk_name);
    lua_pop(L, 1);
}

static bool assigns(const char *line, size_t length, const char *field)
{
    size_t size = strlen(field);
    for (size_t i = 0; i + size < length && !(line[i] == '-' && line[i + 1] == '-'); i++) {
        if (line[i] != *field)
            continue;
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

/* Starts a text with "file:line", if a script is running. */
static strbuf place_of(lua_State *L, const char *field)
{
    strbuf place = { 0 };
    lua_Debug frame;
    luaL_checkstack(L, 4, NULL);
    for (int level = 0; lua_getstack(L, level, &frame); level++) {
        lua_getinfo(L, "Sl", &frame);
        if (frame.currentline <= 0)
            continue;
        luaL_getsubtable(L, LUA_REGISTRYINDEX, SCRIPTS);
        lua_getfield(L, -1, frame.source);
        const char *text = field ? lua_tostring(L, -1) : NULL;
        int line = text ? line_of_field(text, frame.currentline, field) : frame.currentline;
        lua_pop(L, 2);
        strbuf_add_printable(&place, frame.source + 1, frame.srclen - 1, ' ');
        strbuf_addf(&place, ":%d", line);
        break;
    }
    return place;
}

const char *script_where(lua_State *L, const char *field)
{
    strbuf place = place_of(L, field);
    return script_keep(L, strbuf_take(&place));
}

void script_error(lua_State *L, const char *field, const char *format, ...)
{
    strbuf message = place_of(L, field);
    strbuf_addf(&message, "%s", message.length ? ": " : "");
    va_list arguments;
    va_start(arguments, format);
    strbuf_vaddf(&message, format, arguments);
    va_end(arguments);
    script_push(L, strbuf_take(&message));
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
    int top = lua_gettop(L);
    strbuf text = { 0 };
    if (status == LUA_ERRMEM) {
        strbuf_addf(&text, "%s: stopped for using too much memory", where);
    } else if (lua_type(L, -1) != LUA_TSTRING) {
        strbuf_addf(&text, "%s: an error was raised with a %s", where, luaL_typename(L, -1));
    } else {
        size_t size = 0;
        const char *message = lua_tolstring(L, -1, &size), *rest = message;
        const char *path = lua_checkstack(L, 3) ? script_named(L, message, &rest) : NULL;
        strbuf_addf(&text, "%s%s", path ? path : where, path || !*where ? "" : ": ");
        strbuf_add_printable(&text, rest, size - (size_t)(rest - message), ' ');
    }
    lua_settop(L, top);

    autofree char *whole = strbuf_take(&text);
    autofree char *safe = whole ? printable(whole, ' ') : NULL;
    return dama_fail(err, "%s", safe ? safe : "out of memory");
}
