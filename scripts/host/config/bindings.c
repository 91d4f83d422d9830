#include "bindings.h"

#include "sandbox/fields.h"
#include "sandbox/library.h"
#include "sandbox/loader.h"

#include "support/nearest.h"

#include <dama/private/notation.h>

size_t bindings_index(const bindings *all, const char *frontend, const char *key)
{
    size_t place = 0;
    while (place < all->count && !(ascii_equal(all->entries[place].binding.frontend, frontend) &&
                                   ascii_equal(all->entries[place].binding.key, key)))
        place++;
    return place;
}

/* The argument at `index`, spelt as in `names` if there is such a list. */
static const char *keep_name(lua_State *L, int index, const char *what, const char *const *names)
{
    if (!names)
        return string_keep(L, index);
    int found = name_expect(L, NULL, what, lua_tostring(L, index), names);
    return script_keep(L, strf("%s", names[found]));
}

static dama_binding read_frontend_and_key(lua_State *L, const char *call)
{
    const bindings *all = library_state(L);
    loader_expect(L, call, true);
    argument_expect(L, 1, LUA_TSTRING, call, "a frontend");
    argument_expect(L, 2, LUA_TSTRING, call, "a key or command");
    dama_binding binding = {
        .frontend = keep_name(L, 1, "frontend", all->frontends),
        .key = string_keep(L, 2),
    };
    if (!binding.key[0] || strchr(binding.key, ' '))
        script_error(L, NULL, "a key or command is one word, not '%s'", binding.key);
    return binding;
}

static int api_bind(lua_State *L)
{
    bindings *all = library_state(L);
    binding_entry entry = { read_frontend_and_key(L, "dama.bind"), LUA_NOREF };
    dama_binding *binding = &entry.binding;

    if (lua_type(L, 3) == LUA_TSTRING) {
        binding->action = keep_name(L, 3, "action", all->actions);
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
    binding->help = lua_isstring(L, 4) ? string_keep(L, 4) : "";
    binding->source = script_where(L, NULL);

    size_t place = bindings_index(all, binding->frontend, binding->key);
    if (place == MAX_BINDINGS)
        script_error(L, NULL, "there can be at most %d bindings", MAX_BINDINGS);
    all->entries[place] = entry;
    all->count += place == all->count;
    return 0;
}

/* It only warns of a key that is not bound, so that two scripts can both remove the same one. */
static int api_unbind(lua_State *L)
{
    bindings *all = library_state(L);
    dama_binding binding = read_frontend_and_key(L, "dama.unbind");
    size_t place = bindings_index(all, binding.frontend, binding.key);
    if (place < all->count) {
        memmove(&all->entries[place], &all->entries[place + 1],
                (--all->count - place) * sizeof *all->entries);
        return 0;
    }

    nearest search = { .typed = binding.key, .name = NULL };
    for (size_t i = 0; i < all->count; i++)
        if (ascii_equal(all->entries[i].binding.frontend, binding.frontend))
            nearest_consider(&search, all->entries[i].binding.key);
    loader_note(L, "%s: nothing is bound to '%s'%s", script_where(L, NULL), binding.key,
                did_you_mean("", search.name).text);
    return 0;
}

static int api_on(lua_State *L)
{
    static const char *const events[] = {
        [DAMA_ON_MOVE] = "move", [DAMA_ON_GAME_END] = "game_end", NULL
    };
    bindings *all = library_state(L);
    loader_expect(L, "dama.on", true);
    argument_expect(L, 1, LUA_TSTRING, "dama.on", "an event");
    argument_expect(L, 2, LUA_TFUNCTION, "dama.on", "what to do");
    if (all->hook_count == DAMA_MAX_HOOKS)
        script_error(L, NULL, "there can be at most %d hooks", DAMA_MAX_HOOKS);

    int event = name_expect(L, NULL, "event", lua_tostring(L, 1), events);
    hook_entry hook = { .event = (dama_event)event, .source = script_where(L, NULL) };
    lua_pushvalue(L, 2);
    hook.function = luaL_ref(L, LUA_REGISTRYINDEX);
    all->hooks[all->hook_count++] = hook;
    return 0;
}

void bindings_open(lua_State *L, bindings *all, const dama_setup_options *options)
{
    all->frontends = options->frontends;
    all->actions = options->actions;
    library_add(L, "bind", api_bind, all);
    library_add(L, "unbind", api_unbind, all);
    library_add(L, "on", api_on, all);
}

void bindings_check(lua_State *L, const bindings *all, const catalog *variants)
{
    for (size_t i = 0; i < all->count; i++) {
        const dama_binding *binding = &all->entries[i].binding;
        for (size_t v = 0; ascii_equal(binding->frontend, "cli") && v < variants->count; v++) {
            const dama_variant *variant = variants->entries[v]->variant;
            dama_placed_move move;
            if (dama_typed_place(variant->topology, variant->start.turn, binding->key, &move, NULL))
                script_error(L, NULL, "%s: '%s' cannot be a command: it would hide a move of %s",
                             binding->source, binding->key, variant->name);
        }
    }
}
