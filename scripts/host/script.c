/* Running bindings, hooks and script files. */
#include "run.h"

static script_run run_of(const dama_binding *binding, const char *arguments)
{
    return (script_run){ ((const binding_entry *)binding)->function, binding->source,
                         push_game_and_words, arguments };
}

dama_script_status dama_script_call(dama_setup *setup, const dama_binding *binding,
                                    const dama_script_table *table, const char *arguments,
                                    dama_error *err)
{
    sandbox_take(&setup->box, (sandbox_watch){ 0 });
    run_drop(setup, &setup->waiting);
    setup->waiting = run_of(binding, arguments);
    setup->waiting.table = table;
    dama_script_status status = run_start(setup, &setup->waiting, err);
    sandbox_release(&setup->box);
    return status;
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
    return setup->waiting.thread ? &setup->waiting.search.level : NULL;
}

const dama_game *dama_script_search_game(const dama_setup *setup)
{
    return setup->waiting.search.game;
}

dama_script_status dama_script_resume(dama_setup *setup, const dama_line *line, dama_error *err)
{
    if (!setup->waiting.thread)
        return DAMA_SCRIPT_DONE;
    setup->waiting.search.best = *line;
    sandbox_take(&setup->box, (sandbox_watch){ 0 });
    dama_script_status status = run_resume(setup, &setup->waiting, err);
    sandbox_release(&setup->box);
    return status;
}

bool dama_script_notify(const dama_setup *setup, int hook, const dama_game *game,
                        const char *arguments, void (*message)(void *context, const char *text),
                        void *context, dama_error *err)
{
    script_run run = run_of(&setup->chosen.hooks[hook].binding, arguments);
    return run_on_copy(setup_to_run(setup), &run, game, message, context, err);
}

static int push_file(lua_State *L)
{
    const script_run *run = lua_touserdata(L, 1);
    loader_push(L, &(script_file){ run->source });
    return 1;
}

bool dama_script_run(const dama_setup *setup, const char *path, const dama_script_library *library,
                     dama_error *err)
{
    script_run run = { .source = path,
                       .prepare = push_file,
                       .table = &(dama_script_table){ library->context, .message = library->print },
                       .watch = { library->interrupted, library->context, .reason = "interrupted" },
                       .seed = library->seed,
                       .library = library };
    return run_in_place(setup_to_run(setup), &run, err);
}
