#include "preferences.h"

#include "support/names.h"
#include "support/nearest.h"

#include <dama/private/notation.h>

static int api_defaults(lua_State *L)
{
    static const char *const names[DAMA_PREFERENCES + 2] = {
        [DAMA_DEFAULT_VARIANT] = "variant",   [DAMA_DEFAULT_RULES] = "rules",
        [DAMA_DEFAULT_LEVEL] = "level",       [DAMA_DEFAULT_HINT_LEVEL] = "hint_level",
        [DAMA_DEFAULT_FRONTEND] = "frontend", [DAMA_DEFAULT_OPPONENT] = "opponent",
        [DAMA_DEFAULT_SIDE] = "side",         [DAMA_DEFAULT_LANGUAGE] = "language",
        [DAMA_PREFERENCES] = "featured",
    };
    preferences *all = library_state(L);
    const script_file *file = loader_expect(L, "dama.defaults", true);
    const char *const *choices[DAMA_PREFERENCES] = {
        [DAMA_DEFAULT_RULES] = rule_set_names,
        [DAMA_DEFAULT_FRONTEND] = all->options.frontends,
        [DAMA_DEFAULT_OPPONENT] = opponent_names,
        [DAMA_DEFAULT_SIDE] = side_names,
    };
    argument_expect(L, 1, LUA_TTABLE, "dama.defaults", "the choices");
    fields_allow(L, 1, names);

    if (field_type(L, 1, "featured") != LUA_TNIL) {
        all->featured = field_strings(L, 1, "featured");
        all->featured_source = file->shipped ? NULL : script_where(L, "featured");
    }
    for (int i = 0; i < DAMA_PREFERENCES; i++) {
        const char *name = names[i], *value = NULL;
        if (!field_string(L, 1, name, &value))
            continue;
        if (choices[i])
            value = script_keep(L, strf("%s", choices[i][field_choice(L, 1, name, 0, choices[i])]));
        all->defaults[i] = (struct default_choice){ value, script_where(L, name), !file->shipped };
    }
    return 0;
}

static bool is_colour(const char *text)
{
    size_t digits = text[0] == '#' ? strspn(text + 1, "0123456789abcdefABCDEF") : 0;
    return (digits == 6 || digits == 8) && !text[1 + digits];
}

static void learn_names(lua_State *L, int table, const char **names)
{
    for (lua_pushnil(L); lua_next(L, table); lua_pop(L, 1)) {
        size_t count = 0;
        while (names[count])
            count++;
        if (lua_type(L, -2) == LUA_TSTRING && index_of(lua_tostring(L, -2), names) < 0 &&
            count < MAX_COLOURS)
            names[count] = string_keep(L, -2);
    }
}

static void read_theme(lua_State *L, int table, const char **names, const char **colours)
{
    if (sandbox_of(L)->file->shipped || !names[0])
        learn_names(L, table, names);
    fields_allow(L, table, names);
    for (int i = 0; names[i]; i++)
        if (field_string(L, table, names[i], &colours[i]) && !is_colour(colours[i]))
            script_error(L, names[i], "'%s' must be like \"#8b5a2b\" or \"#8b5a2b80\", not \"%s\"",
                         names[i], colours[i]);
}

static int api_colours(lua_State *L)
{
    static const char *const themes[] = { "light", "dark", NULL };
    preferences *all = library_state(L);
    loader_expect(L, "dama.colours", true);
    argument_expect(L, 1, LUA_TTABLE, "dama.colours", "the themes");
    fields_allow(L, 1, themes);
    for (int theme = 0; themes[theme]; theme++)
        if (field_push(L, 1, themes[theme], LUA_TTABLE))
            read_theme(L, lua_gettop(L), all->colour_names, all->colours[theme]);
    return 0;
}

size_t binding_index(const preferences *all, const char *frontend, const char *key)
{
    size_t place = 0;
    while (place < all->binding_count &&
           !(ascii_equal(all->bindings[place].binding.frontend, frontend) &&
             ascii_equal(all->bindings[place].binding.key, key)))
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
    const preferences *all = library_state(L);
    loader_expect(L, call, true);
    argument_expect(L, 1, LUA_TSTRING, call, "a frontend");
    argument_expect(L, 2, LUA_TSTRING, call, "a key or command");
    dama_binding binding = {
        .frontend = keep_name(L, 1, "frontend", all->options.frontends),
        .key = string_keep(L, 2),
    };
    if (!binding.key[0] || strchr(binding.key, ' '))
        script_error(L, NULL, "a key or command is one word, not '%s'", binding.key);
    return binding;
}

static int api_bind(lua_State *L)
{
    preferences *all = library_state(L);
    binding_entry entry = { read_frontend_and_key(L, "dama.bind"), LUA_NOREF };
    dama_binding *binding = &entry.binding;

    if (lua_type(L, 3) == LUA_TSTRING) {
        binding->action = keep_name(L, 3, "action", all->options.actions);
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

    size_t place = binding_index(all, binding->frontend, binding->key);
    if (place == MAX_BINDINGS)
        script_error(L, NULL, "there can be at most %d bindings", MAX_BINDINGS);
    all->bindings[place] = entry;
    all->binding_count += place == all->binding_count;
    return 0;
}

/* It only warns of a key that is not bound, so that two scripts can both remove the same one. */
static int api_unbind(lua_State *L)
{
    preferences *all = library_state(L);
    dama_binding binding = read_frontend_and_key(L, "dama.unbind");
    size_t place = binding_index(all, binding.frontend, binding.key);
    if (place < all->binding_count) {
        memmove(&all->bindings[place], &all->bindings[place + 1],
                (--all->binding_count - place) * sizeof *all->bindings);
        return 0;
    }

    nearest search = { .typed = binding.key, .name = NULL };
    for (size_t i = 0; i < all->binding_count; i++)
        if (ascii_equal(all->bindings[i].binding.frontend, binding.frontend))
            nearest_consider(&search, all->bindings[i].binding.key);
    loader_note(L, "%s: nothing is bound to '%s'%s", script_where(L, NULL), binding.key,
                did_you_mean("", search.name).text);
    return 0;
}

static int api_on(lua_State *L)
{
    static const char *const events[] = {
        [DAMA_ON_MOVE] = "move", [DAMA_ON_GAME_END] = "game_end", NULL
    };
    preferences *all = library_state(L);
    loader_expect(L, "dama.on", true);
    argument_expect(L, 1, LUA_TSTRING, "dama.on", "an event");
    argument_expect(L, 2, LUA_TFUNCTION, "dama.on", "what to do");
    if (all->hook_count == DAMA_MAX_HOOKS)
        script_error(L, NULL, "there can be at most %d hooks", DAMA_MAX_HOOKS);

    int event = name_expect(L, NULL, "event", lua_tostring(L, 1), events);
    binding_entry hook = { .binding.source = script_where(L, NULL), .event = (dama_event)event };
    lua_pushvalue(L, 2);
    hook.function = luaL_ref(L, LUA_REGISTRYINDEX);
    all->hooks[all->hook_count++] = hook;
    return 0;
}

void preferences_open(lua_State *L, preferences *all)
{
    library_add(L, "defaults", api_defaults, all);
    library_add(L, "colours", api_colours, all);
    library_add(L, "bind", api_bind, all);
    library_add(L, "unbind", api_unbind, all);
    library_add(L, "on", api_on, all);
}

/* Refuses a command of the terminal that any of the variants would read as a square or a move. */
static void check_commands(lua_State *L, const preferences *all, const catalog *variants)
{
    for (size_t i = 0; i < all->binding_count; i++) {
        const dama_binding *binding = &all->bindings[i].binding;
        for (size_t v = 0; ascii_equal(binding->frontend, "cli") && v < variants->count; v++) {
            const dama_variant *variant = variants->entries[v]->variant;
            dama_placed_move move;
            if (dama_typed_place(variant->topology, variant->start.turn, binding->key, &move, NULL))
                script_error(L, NULL, "%s: '%s' cannot be a command: it would hide a move of %s",
                             binding->source, binding->key, variant->name);
        }
    }
}

void preferences_check(lua_State *L, const preferences *all, const levels *defined)
{
    const struct default_choice *variant = &all->defaults[DAMA_DEFAULT_VARIANT];
    if (variant->by_user && !catalog_find(defined->variants, variant->value))
        loader_note(L, "%s: no variant '%s' is loaded, so it cannot be the default%s",
                    variant->source, variant->value,
                    did_you_mean("", catalog_nearest(defined->variants, variant->value)).text);

    for (const char *const *name = all->featured; all->featured_source && name && *name; name++)
        if (!catalog_find(defined->variants, *name))
            loader_note(L, "%s: no variant '%s' is loaded, so it cannot be featured%s",
                        all->featured_source, *name,
                        did_you_mean("", catalog_nearest(defined->variants, *name)).text);

    for (int i = DAMA_DEFAULT_LEVEL; i <= DAMA_DEFAULT_HINT_LEVEL; i++) {
        const struct default_choice *level = &all->defaults[i];
        dama_error err;
        if (!levels_have(defined, level->value, &err))
            script_error(L, NULL, "%s: %s", level->value ? level->source : sandbox_of(L)->where,
                         err.message);
    }
    check_commands(L, all, defined->variants);
}
