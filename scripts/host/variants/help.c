/* The help of dama.variant(): its own, or a summary made from its rules. */
#include "declaration.h"

#include <string.h>

/* A long string in a script is indented and broken into lines that mean nothing. */
static const char *squeeze_spaces(lua_State *L, const char *text)
{
    char *line = script_allocate(L, strlen(text) + 1), *end = line;
    for (text += strspn(text, " "); *text; text++)
        if (text[0] != ' ' || (text[1] && text[1] != ' '))
            *end++ = *text;
    return line;
}

static dama_passage read_passage(lua_State *L, int item)
{
    dama_passage passage = { .text =
                                 lua_type(L, item) == LUA_TSTRING ? string_keep(L, item) : NULL };
    if (lua_istable(L, item)) {
        fields_allow(L, item, NAMES("text", "heading", "fen", "move"));
        field_string(L, item, "heading", &passage.heading);
        field_string(L, item, "text", &passage.text);
        field_string(L, item, "fen", &passage.fen);
        field_string(L, item, "move", &passage.move);
    }
    if (!passage.text && !passage.fen)
        script_error(L, "help", "each passage of 'help' needs a text or a fen");
    if (passage.text)
        passage.text = squeeze_spaces(L, passage.text);
    return passage;
}

static const dama_passage *read_passages(lua_State *L, int list, int count)
{
    dama_passage *passages = script_allocate(L, (size_t)(count + 1) * sizeof *passages);
    for (int i = 0; i < count; i++, lua_pop(L, 1)) {
        lua_rawgeti(L, list, i + 1);
        passages[i] = read_passage(L, lua_gettop(L));
    }
    return passages;
}

/* What a translation leaves out stays as it is in `help`. */
static void read_translation(lua_State *L, int table, dama_help *help)
{
    fields_allow(L, table, NAMES("title", "help", "outranked", "restricted"));
    field_string(L, table, "title", &help->title);
    field_string(L, table, "outranked", &help->outranked);
    field_string(L, table, "restricted", &help->restricted);
    int count = field_push_list(L, table, "help", LUA_TNONE);
    if (count >= 0)
        help->passages = read_passages(L, lua_gettop(L), count);
    lua_settop(L, table);
}

/* A list of `english` and then the translations. */
static const dama_help *with_translations(lua_State *L, int table, const dama_help *english)
{
    if (!field_push(L, table, "translations", LUA_TTABLE))
        return english;
    int translations = lua_gettop(L);
    size_t count = 1;
    for (lua_pushnil(L); lua_next(L, translations); lua_pop(L, 1))
        count++;
    dama_help *all = script_allocate(L, (count + 1) * sizeof *all), *help = all;
    *help = *english;

    for (lua_pushnil(L); lua_next(L, translations); lua_pop(L, 1)) {
        const char *code = lua_type(L, -2) == LUA_TSTRING ? string_keep(L, -2) : "";
        size_t letters = strspn(code, "abcdefghijklmnopqrstuvwxyz");
        if (letters < 2 || letters > 3 || code[letters] || strcmp(code, "en") == 0 ||
            !lua_istable(L, -1))
            script_error(L, "translations",
                         "'translations' holds a table under the code of each "
                         "language other than English, such as nl or pt");
        *++help = *english;
        help->language = code;
        read_translation(L, lua_gettop(L), help);
    }
    return all;
}

/* The clauses that explain the base's hooks go with those hooks; the rest is never inherited. */
const dama_help *declare_help(lua_State *L, int table, const dama_variant *base,
                              const dama_variant *variant)
{
    int count = field_push_list(L, table, "help", LUA_TNONE);
    const dama_passage *passages =
        count < 0 ? summarise(L, variant, base) : read_passages(L, lua_gettop(L), count);
    dama_help *help = script_allocate(L, 2 * sizeof *help);
    *help =
        (dama_help){ "en", variant->name, passages, base->help->outranked, base->help->restricted };
    if (variant->rules->order[0] && !variant->rules->hooks.rank)
        help->outranked = summarise_order(L, variant->rules);
    field_string(L, table, "title", &help->title);
    field_string(L, table, "outranked", &help->outranked);
    field_string(L, table, "restricted", &help->restricted);
    return with_translations(L, table, help);
}
