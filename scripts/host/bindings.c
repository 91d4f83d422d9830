/* dama.bind(), dama.unbind() and dama.on(). */
#include "host.h"

#include "support/nearest.h"

static size_t place_of(const dama_setup *setup, const char *frontend, const char *key)
{
    size_t place = 0;
    while (place < setup->binding_count &&
           !(ascii_equal(setup->bindings[place].binding.frontend, frontend) &&
             ascii_equal(setup->bindings[place].binding.key, key)))
        place++;
    return place;
}

/* The argument at `index`, spelt as in `names` if there is such a list. */
static const char *keep_name(lua_State *L, int index, const char *what, const char *const *names)
{
    const char *name = lua_tostring(L, index);
    return script_keep(L, names ? names[name_expect(L, NULL, what, name, names)] : name);
}

static dama_binding read_frontend_and_key(lua_State *L, const char *call)
{
    const dama_setup *setup = setup_to_change(L, call);
    argument_expect(L, 1, LUA_TSTRING, call, "a frontend");
    argument_expect(L, 2, LUA_TSTRING, call, "a key or command");
    dama_binding binding = {
        .frontend = keep_name(L, 1, "frontend", setup->options->frontends),
        .key = keep_name(L, 2, "key", NULL),
    };
    if (!binding.key[0] || binding.key[strcspn(binding.key, " \t\r\n")])
        script_error(L, NULL, "a key or command is one word, not '%s'", binding.key);
    return binding;
}

int api_bind(lua_State *L)
{
    dama_setup *setup = setup_of(L);
    binding_entry entry = { read_frontend_and_key(L, "dama.bind"), LUA_NOREF };
    dama_binding *binding = &entry.binding;

    if (lua_type(L, 3) == LUA_TSTRING) {
        binding->action = keep_name(L, 3, "action", setup->options->actions);
    } else if (lua_isfunction(L, 3)) {
        lua_pushvalue(L, 3);
        entry.function = luaL_ref(L, LUA_REGISTRYINDEX);
    } else {
        script_error(L, NULL,
                     "dama.bind needs an action's name or a function as argument 3; got %s. "
                     "To remove a binding, use dama.unbind",
                     luaL_typename(L, 3));
    }
    if (!lua_isnoneornil(L, 4))
        argument_expect(L, 4, LUA_TSTRING, "dama.bind", "a line of help");
    binding->help = script_keep(L, luaL_optstring(L, 4, ""));
    binding->source = script_keep_where(L, NULL);

    size_t place = place_of(setup, binding->frontend, binding->key);
    if (place == MAX_BINDINGS)
        script_error(L, NULL, "there can be at most %d bindings", MAX_BINDINGS);
    setup->bindings[place] = entry;
    setup->binding_count += place == setup->binding_count;
    return 0;
}

/* It only warns of a key that is not bound, so that two scripts can both remove the same one. */
int api_unbind(lua_State *L)
{
    dama_setup *setup = setup_of(L);
    dama_binding binding = read_frontend_and_key(L, "dama.unbind");
    size_t place = place_of(setup, binding.frontend, binding.key);
    if (place < setup->binding_count) {
        memmove(&setup->bindings[place], &setup->bindings[place + 1],
                (--setup->binding_count - place) * sizeof *setup->bindings);
        return 0;
    }

    nearest search = { .typed = binding.key, .name = NULL };
    for (size_t i = 0; i < setup->binding_count; i++)
        if (ascii_equal(setup->bindings[i].binding.frontend, binding.frontend))
            nearest_consider(&search, setup->bindings[i].binding.key);
    setup_note(L, "%s: nothing is bound to '%s'%s", script_where(L, NULL).text, binding.key,
               did_you_mean("", search.name).text);
    return 0;
}

int api_on(lua_State *L)
{
    static const char *const events[] = {
        [DAMA_ON_MOVE] = "move", [DAMA_ON_GAME_END] = "game_end", NULL
    };
    dama_setup *setup = setup_to_change(L, "dama.on");
    argument_expect(L, 1, LUA_TSTRING, "dama.on", "an event");
    argument_expect(L, 2, LUA_TFUNCTION, "dama.on", "what to do");
    if (setup->hook_count == DAMA_MAX_HOOKS)
        script_error(L, NULL, "there can be at most %d hooks", DAMA_MAX_HOOKS);

    hook_entry hook = { .event =
                            (dama_event)name_expect(L, NULL, "event", lua_tostring(L, 1), events),
                        .source = script_keep_where(L, NULL) };
    lua_pushvalue(L, 2);
    hook.function = luaL_ref(L, LUA_REGISTRYINDEX);
    setup->hooks[setup->hook_count++] = hook;
    return 0;
}

const dama_binding *dama_setup_binding_at(const dama_setup *setup, size_t index)
{
    return index < setup->binding_count ? &setup->bindings[index].binding : NULL;
}

const dama_binding *dama_setup_binding(const dama_setup *setup, const char *frontend,
                                       const char *key)
{
    return dama_setup_binding_at(setup, place_of(setup, frontend, key));
}

uint64_t dama_script_hooks(const dama_setup *setup, dama_event event)
{
    uint64_t hooks = 0;
    for (size_t i = 0; i < setup->hook_count; i++)
        hooks |= (uint64_t)(setup->hooks[i].event == event) << i;
    return hooks;
}
