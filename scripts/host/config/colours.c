#include "colours.h"

#include "sandbox/fields.h"
#include "sandbox/library.h"
#include "sandbox/loader.h"

#include "support/nearest.h"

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
    if (loader_of(L)->file->shipped || !names[0])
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
    palette *p = library_state(L);
    loader_expect(L, "dama.colours", true);
    argument_expect(L, 1, LUA_TTABLE, "dama.colours", "the themes");
    fields_allow(L, 1, themes);
    for (int theme = 0; themes[theme]; theme++)
        if (field_push(L, 1, themes[theme], LUA_TTABLE))
            read_theme(L, lua_gettop(L), p->names, p->colours[theme]);
    return 0;
}

void colours_open(lua_State *L, palette *p)
{
    library_add(L, "colours", api_colours, p);
}
