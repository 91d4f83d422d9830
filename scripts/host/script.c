/* Running a binding or a hook, as a coroutine that yields when it wants a search. */
#include "parts.h"

#include <string.h>

#define RUNNING "dama.running" /* registry key: keeps the coroutine from being collected */

/* Runs protected, since even making the coroutine can run out of memory. */
static int prepare(lua_State *L)
{
    script_run *run = lua_touserdata(L, 1);
    lua_State *thread = lua_newthread(L);
    lua_setfield(L, LUA_REGISTRYINDEX, RUNNING);

    lua_settop(L, 0);
    lua_rawgeti(L, LUA_REGISTRYINDEX, run->function);
    lua_getfield(L, LUA_REGISTRYINDEX, GAME_OBJECT);
    for (const char *word = run->arguments; *(word += strspn(word, " \t"));) {
        size_t length = strcspn(word, " \t");
        luaL_checkstack(L, 1, "too many arguments");
        lua_pushlstring(L, word, length);
        word += length;
    }
    if (!lua_checkstack(thread, lua_gettop(L)))
        return luaL_error(L, "too many arguments");
    lua_xmove(L, thread, lua_gettop(L));
    run->thread = thread;
    return 0;
}

static dama_script_status go_on(dama_setup *setup, int arguments, dama_error *err)
{
    script_run *run = &setup->game.run;
    int results = 0;

    sandbox_enter(&setup->box, run->seconds_left);
    int status = lua_resume(run->thread, NULL, arguments, &results);
    run->seconds_left = sandbox_leave(&setup->box);
    if (status == LUA_YIELD)
        return DAMA_SCRIPT_SEARCHING;
    if (status != LUA_OK)
        script_failure(run->thread, status, setup->box.where, err);
    lua_settop(run->thread, 0);
    *run = (script_run){ 0 };
    return status == LUA_OK ? DAMA_SCRIPT_DONE : DAMA_SCRIPT_FAILED;
}

dama_script_status dama_script_call(dama_setup *setup, const dama_binding *binding,
                                    const dama_script_table *table, const char *arguments,
                                    dama_error *err)
{
    script_run *run = &setup->game.run;
    *run = (script_run){ ((const binding_entry *)binding)->function, arguments, table,
                         .seconds_left = SANDBOX_SECONDS };
    setup->box.where = binding->source;
    if (!sandbox_call(&setup->box, prepare, run, err))
        return DAMA_SCRIPT_FAILED;
    return go_on(setup, lua_gettop(run->thread) - 1, err);
}

uint64_t dama_script_hooks(const dama_setup *setup, dama_event event)
{
    uint64_t hooks = 0;
    for (size_t i = 0; i < setup->chosen.hook_count; i++)
        hooks |= (uint64_t)(setup->chosen.hooks[i].event == event) << i;
    return hooks;
}

dama_script_status dama_script_hook(dama_setup *setup, int hook, const dama_script_table *table,
                                    const char *arguments, dama_error *err)
{
    if (hook < 0 || (size_t)hook >= setup->chosen.hook_count)
        return DAMA_SCRIPT_DONE;
    return dama_script_call(setup, &setup->chosen.hooks[hook].binding, table, arguments, err);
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
