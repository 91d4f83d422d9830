/* Running a binding or a hook, as a coroutine that yields when it wants a search. */
#include "parts.h"

#include <string.h>

#define RUNNING "dama.running" /* registry key: keeps the coroutine from being collected */

typedef struct call {
    int function;
    const char *arguments;
    lua_State *thread; /* the coroutine, once it is made */
} call;

/* Runs protected, since even making the coroutine can run out of memory. */
static int prepare(lua_State *L)
{
    call *wanted = lua_touserdata(L, 1);
    lua_State *thread = lua_newthread(L);
    lua_setfield(L, LUA_REGISTRYINDEX, RUNNING);

    lua_settop(L, 0);
    lua_rawgeti(L, LUA_REGISTRYINDEX, wanted->function);
    game_object_push(L);
    for (const char *word = wanted->arguments; *(word += strspn(word, " \t"));) {
        size_t length = strcspn(word, " \t");
        luaL_checkstack(L, 1, "too many arguments");
        lua_pushlstring(L, word, length);
        word += length;
    }
    if (!lua_checkstack(thread, lua_gettop(L)))
        return luaL_error(L, "too many arguments");
    lua_xmove(L, thread, lua_gettop(L));
    wanted->thread = thread;
    return 0;
}

static dama_script_status finish(dama_setup *setup, lua_State *L, int status, dama_error *err)
{
    if (status != LUA_OK)
        script_failure(L, status, setup->game.run.source, err);
    lua_settop(L, 0);
    setup->game.run = (script_run){ 0 };
    return status == LUA_OK ? DAMA_SCRIPT_DONE : DAMA_SCRIPT_FAILED;
}

static dama_script_status go_on(dama_setup *setup, int arguments, dama_error *err)
{
    script_run *run = &setup->game.run;
    int results = 0;

    sandbox_enter(&setup->box, run->seconds_left);
    int status = lua_resume(run->thread, NULL, arguments, &results);
    run->seconds_left = sandbox_leave(&setup->box);
    return status == LUA_YIELD ? DAMA_SCRIPT_SEARCHING : finish(setup, run->thread, status, err);
}

static dama_script_status start(dama_setup *setup, call wanted, const char *source,
                                const dama_script_table *table, dama_error *err)
{
    lua_State *L = setup->box.L;
    setup->game.run =
        (script_run){ .table = table, .source = source, .seconds_left = SANDBOX_SECONDS };

    sandbox_enter(&setup->box, SANDBOX_SECONDS);
    lua_pushcfunction(L, prepare);
    lua_pushlightuserdata(L, &wanted);
    int status = lua_pcall(L, 1, 0, 0);
    sandbox_leave(&setup->box);
    if (status != LUA_OK)
        return finish(setup, L, status, err);
    setup->game.run.thread = wanted.thread;
    return go_on(setup, lua_gettop(wanted.thread) - 1, err);
}

dama_script_status dama_script_call(dama_setup *setup, const dama_binding *binding,
                                    const dama_script_table *table, const char *arguments,
                                    dama_error *err)
{
    call wanted = { ((const binding_entry *)binding)->function, arguments };
    return start(setup, wanted, binding->source, table, err);
}

uint64_t dama_script_hooks(const dama_setup *setup, dama_event event)
{
    uint64_t hooks = 0;
    for (size_t i = 0; i < setup->bindings.hook_count; i++)
        hooks |= (uint64_t)(setup->bindings.hooks[i].event == event) << i;
    return hooks;
}

dama_script_status dama_script_hook(dama_setup *setup, int hook, const dama_script_table *table,
                                    const char *arguments, dama_error *err)
{
    if (hook < 0 || (size_t)hook >= setup->bindings.hook_count)
        return DAMA_SCRIPT_DONE;
    call wanted = { setup->bindings.hooks[hook].function, arguments };
    return start(setup, wanted, setup->bindings.hooks[hook].source, table, err);
}

const dama_level *dama_script_search(const dama_setup *setup)
{
    return setup->game.run.thread ? &setup->game.run.search : NULL;
}

const dama_game *dama_script_search_game(const dama_setup *setup)
{
    return setup->game.run.thread ? setup->game.searched : NULL;
}

dama_script_status dama_script_resume(dama_setup *setup, const dama_line *line, dama_error *err)
{
    if (!setup->game.run.thread)
        return DAMA_SCRIPT_DONE;
    setup->game.run.answer = line;
    return go_on(setup, 0, err);
}
