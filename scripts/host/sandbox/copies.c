#include "copies.h"

#include <math.h>
#include <stdlib.h>

enum {
    SEEN = 2, /* the stack index of a table: the copy of each original, by its address */
    DEEPEST = 100,
    UNTIMED_INSTRUCTIONS = 500,
    MOST_FAILURES = 200 /* more than the moves of a game's last position can cause */
};

static void copy_value(lua_State *to, lua_State *from, int depth);

static int write_code(lua_State *L, const void *bytes, size_t size, void *code)
{
    (void)L;
    strbuf_add(code, bytes, size);
    return 0;
}

static void note_seen(lua_State *to, lua_State *from)
{
    lua_pushvalue(to, -1);
    lua_rawsetp(to, SEEN, lua_topointer(from, -1));
}

static void copy_function(lua_State *to, lua_State *from, int depth)
{
    strbuf code = { 0 };
    lua_dump(from, write_code, &code, false);
    int status = code.failed ? LUA_ERRMEM : luaL_loadbufferx(to, code.text, code.length, "", "b");
    strbuf_free(&code);
    if (status != LUA_OK)
        luaL_error(to, "out of memory");
    note_seen(to, from);

    lua_Debug about;
    lua_pushvalue(to, -1);
    lua_getinfo(to, ">S", &about);
    script_remember(to, about.source); /* so that an error gives its whole path */
    for (int i = 1; lua_getupvalue(from, -1, i); i++) {
        copy_value(to, from, depth + 1);
        lua_setupvalue(to, -2, i);
    }
}

/* Adds the fields of one table on top to the other, but for those that it has. */
static void copy_fields(lua_State *to, lua_State *from, int depth)
{
    for (lua_pushnil(from); lua_next(from, -2);) {
        lua_pushvalue(from, -2);
        copy_value(to, from, depth + 1);
        copy_value(to, from, depth + 1);
        lua_pushvalue(to, -2);
        if (lua_isnil(to, -1) || lua_rawget(to, -4) != LUA_TNIL) {
            lua_pop(to, 3);
        } else {
            lua_pop(to, 1);
            lua_rawset(to, -3);
        }
    }
}

/* Pops it from one and pushes it on the other. Nothing that is done to `from` can raise an error.
 * The host's functions and objects become nil. */
static void copy_value(lua_State *to, lua_State *from, int depth)
{
    int type = lua_type(from, -1);
    if (depth > DEEPEST || !lua_checkstack(from, LUA_MINSTACK) || !lua_checkstack(to, LUA_MINSTACK))
        luaL_error(to, "its variables are nested more than %d deep", DEEPEST);

    if (type == LUA_TSTRING) {
        lua_pushlstring(to, lua_tostring(from, -1), lua_rawlen(from, -1));
    } else if (lua_isinteger(from, -1)) {
        lua_pushinteger(to, lua_tointeger(from, -1));
    } else if (type == LUA_TNUMBER) {
        lua_pushnumber(to, lua_tonumber(from, -1));
    } else if (type == LUA_TBOOLEAN) {
        lua_pushboolean(to, lua_toboolean(from, -1));
    } else if (lua_rawgetp(to, SEEN, lua_topointer(from, -1)) == LUA_TNIL && type == LUA_TTABLE) {
        lua_pop(to, 1);
        lua_newtable(to);
        note_seen(to, from);
        copy_fields(to, from, depth);
    } else if (lua_isnil(to, -1) && type == LUA_TFUNCTION && !lua_iscfunction(from, -1)) {
        lua_pop(to, 1);
        copy_function(to, from, depth);
    }
    lua_pop(from, 1);
}

/* Lets the library's tables and functions in `from` stand for their twins in `to`. */
static void pair_library(lua_State *to, lua_State *from, int depth)
{
    note_seen(to, from);
    if (depth == 2 || !lua_istable(from, -1) || !lua_istable(to, -1))
        return;
    for (lua_pushnil(from); lua_next(from, -2); lua_pop(from, 1)) {
        if (lua_type(from, -2) != LUA_TSTRING ||
            !(lua_istable(from, -1) || lua_iscfunction(from, -1)))
            continue;
        lua_pushstring(to, lua_tostring(from, -2));
        if (lua_rawget(to, -2) != LUA_TNIL)
            pair_library(to, from, depth + 1);
        lua_pop(to, 1);
    }
}

/* Its argument is the state that has the value on top. */
static int receive(lua_State *to)
{
    lua_State *from = lua_touserdata(to, 1);
    library_open(to);
    lua_newtable(to);
    lua_pushglobaltable(from);
    lua_pushglobaltable(to);
    pair_library(to, from, 0);
    copy_fields(to, from, 0);
    lua_pop(from, 1);
    lua_pushvalue(from, -1);
    copy_value(to, from, 0);
    lua_setfield(to, LUA_REGISTRYINDEX, COPIED);
    return 0;
}

static bool fill(sandbox *box, lua_State *from, dama_error *err)
{
    int top = lua_gettop(from);
    bool filled = sandbox_open(box) && lua_checkstack(from, LUA_MINSTACK)
                      ? sandbox_call(box, receive, from, err)
                      : dama_fail(err, "out of memory");
    lua_settop(from, top);
    return filled;
}

static void set_aside(void *data)
{
    copy *c = data;
    pthread_mutex_lock(&c->owner->lock);
    c->idle = true;
    pthread_mutex_unlock(&c->owner->lock);
}

void copies_open(lua_State *L, copies *pool, size_t room)
{
    if (pthread_key_create(&pool->own, set_aside) != 0)
        script_error(L, NULL, "out of memory");
    pthread_mutex_init(&pool->lock, NULL);
    pool->is_open = true;
    pool->room = room;
    if (!fill(&pool->original, L, &pool->failure))
        script_error(L, NULL, "%s", pool->failure.message);
    lua_getfield(pool->original.L, LUA_REGISTRYINDEX, COPIED);
}

void copies_close(copies *pool)
{
    if (!pool->is_open)
        return;
    pthread_key_delete(pool->own);
    for (copy *c = pool->all, *next = NULL; c; c = next) {
        next = c->next;
        sandbox_close(&c->box);
        free(c);
    }
    sandbox_close(&pool->original);
    pthread_mutex_destroy(&pool->lock);
}

/* With the lock held. */
static void note_failure(copies *pool, const dama_error *err)
{
    if (!pool->has_failed)
        pool->failure = *err;
    pool->has_failed = true;
}

static copy *take_copy(copies *pool)
{
    dama_error err = { "out of memory" };
    copy *c = pool->all;
    while (c && !c->idle)
        c = c->next;
    if (!c && (c = calloc(1, sizeof *c + pool->room))) {
        *c = (copy){ .owner = pool, .next = pool->all };
        pool->all = c;
        c = fill(&c->box, pool->original.L, &err) ? c : NULL;
    }
    if (!c || pthread_setspecific(pool->own, c) != 0) {
        note_failure(pool, &err);
        return NULL;
    }
    c->idle = false;
    return c;
}

copy *copies_own(copies *pool)
{
    copy *c = pthread_getspecific(pool->own);
    if (!c && !pool->has_failed) {
        pthread_mutex_lock(&pool->lock);
        c = take_copy(pool);
        pthread_mutex_unlock(&pool->lock);
    }
    return c && c->failures < MOST_FAILURES ? c : NULL;
}

static void start_clock(lua_State *L, lua_Debug *activation)
{
    (void)activation;
    const copy *c = (const copy *)sandbox_of(L);
    sandbox_restart_clock(sandbox_of(L),
                          (double)SANDBOX_SECONDS / (c->owner->has_failed ? MOST_FAILURES : 1));
}

/* Reading the clock costs more than most calls do, so it starts only once a call is under way. */
bool copy_call(copy *c, lua_CFunction function, void *data)
{
    lua_State *L = c->box.L;
    locale_t outer = uselocale(c->box.plain_locale);
    c->box.deadline = HUGE_VAL;
    lua_sethook(L, start_clock, LUA_MASKCOUNT, UNTIMED_INSTRUCTIONS);
    int status = script_protect(L, function, data, 0);
    uselocale(outer);
    if (status == LUA_OK)
        return true;

    dama_error err;
    script_failure(L, status, "", &err);
    lua_settop(L, 0);
    c->box.overdue = false;
    c->failures++;
    pthread_mutex_lock(&c->owner->lock);
    note_failure(c->owner, &err);
    pthread_mutex_unlock(&c->owner->lock);
    return false;
}

const char *copies_failure(copies *pool)
{
    return pool->has_failed ? pool->failure.message : NULL;
}
