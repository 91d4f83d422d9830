/* dama.colours(). The shipped script decides which names there are. */
#include "host.h"

#include "support/nearest.h"

static bool is_colour(const char *text)
{
    size_t digits = text[0] == '#' ? strspn(text + 1, "0123456789abcdefABCDEF") : 0;
    return (digits == 6 || digits == 8) && !text[1 + digits];
}

static void learn_names(lua_State *L, int table)
{
    const char **names = setup_of(L)->colour_names;
    for (lua_pushnil(L); lua_next(L, table); lua_pop(L, 1)) {
        size_t count = 0;
        while (names[count])
            count++;
        if (lua_type(L, -2) == LUA_TSTRING && index_of(lua_tostring(L, -2), names) < 0 &&
            count < MAX_COLOURS)
            names[count] = script_keep(L, lua_tostring(L, -2));
    }
}

static void read_theme(lua_State *L, int table, const char **colours)
{
    const dama_setup *setup = setup_of(L);
    const char *const *names = setup->colour_names;
    if (!setup->by_user || !names[0])
        learn_names(L, table);
    fields_allow(L, table, names);
    for (int i = 0; names[i]; i++)
        if (field_string(L, table, names[i], &colours[i]) && !is_colour(colours[i]))
            script_error(L, names[i], "'%s' must be like \"#8b5a2b\" or \"#8b5a2b80\", not \"%s\"",
                         names[i], colours[i]);
}

int api_colours(lua_State *L)
{
    static const char *const themes[] = { "light", "dark", NULL };
    dama_setup *setup = setup_to_change(L, "dama.colours");
    argument_expect(L, 1, LUA_TTABLE, "dama.colours", "the themes");
    fields_allow(L, 1, themes);
    for (int theme = 0; themes[theme]; theme++)
        if (field_push(L, 1, themes[theme], LUA_TTABLE))
            read_theme(L, lua_gettop(L), setup->colours[theme]);
    return 0;
}

const char *dama_setup_colour(const dama_setup *setup, bool dark, const char *name)
{
    int index = index_of(name, setup->colour_names);
    return index < 0 ? NULL : setup->colours[dark][index];
}
