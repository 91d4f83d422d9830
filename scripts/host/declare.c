/* dama.variant(): a variant's identity, and putting it together. */
#include "declare.h"

#include "support/nearest.h"

#include <dama/private/kit.h>
#include <dama/private/variant.h>

#include <string.h>

static const char *const *read_aliases(lua_State *L, int table)
{
    if (!field_push(L, table, "aliases", LUA_TTABLE))
        return NULL;
    int list = lua_gettop(L), count = list_length(L, list, "aliases");
    const char **aliases = script_allocate(L, (size_t)(count + 1) * sizeof *aliases);
    for (int i = 0; i < count; i++) {
        list_push(L, list, i, "aliases", LUA_TSTRING);
        aliases[i] = script_keep(L, lua_tostring(L, -1));
        lua_pop(L, 1);
    }
    return aliases;
}

static const dama_known_perft *read_perfts(lua_State *L, int table)
{
    if (!field_push(L, table, "perft", LUA_TTABLE))
        return NULL;
    int list = lua_gettop(L), count = list_length(L, list, "perft");
    dama_known_perft *perfts = script_allocate(L, (size_t)(count + 1) * sizeof *perfts);
    for (int i = 0; i < count; i++) {
        list_push(L, list, i, "perft", LUA_TNUMBER);
        lua_Integer nodes = lua_tointeger(L, -1);
        if (nodes <= 0)
            script_error(L, "perft", "'perft' lists whole counts above 0, from depth 1");
        perfts[i] = (dama_known_perft){ NULL, i + 1, (uint64_t)nodes };
        lua_pop(L, 1);
    }
    return perfts;
}

/* A long string in a script is indented and broken into lines that mean nothing. */
static const char *as_one_line(lua_State *L, const char *text)
{
    char *line = script_allocate(L, strlen(text) + 1), *end = line;
    while (*(text += strspn(text, " \t\r\n"))) {
        size_t length = strcspn(text, " \t\r\n");
        if (end > line)
            *end++ = ' ';
        memcpy(end, text, length);
        end += length;
        text += length;
    }
    return line;
}

static dama_passage read_passage(lua_State *L, int item)
{
    static const char *const names[] = { "text", "heading", "fen", "move", NULL };
    dama_passage passage = { .text =
                                 lua_type(L, item) == LUA_TSTRING ? lua_tostring(L, item) : NULL };
    if (lua_istable(L, item)) {
        fields_allow(L, item, names);
        field_string(L, item, "heading", &passage.heading);
        field_string(L, item, "text", &passage.text);
        field_string(L, item, "fen", &passage.fen);
        field_string(L, item, "move", &passage.move);
    }
    if (!passage.text && !passage.fen)
        script_error(L, "help", "each passage of 'help' needs a text or a fen");
    if (passage.text)
        passage.text = as_one_line(L, passage.text);
    return passage;
}

/* NULL if there is none. */
static const dama_passage *read_passages(lua_State *L, int table)
{
    if (!field_push_list(L, table, "help"))
        return NULL;
    int list = lua_gettop(L), count = list_length(L, list, "help");
    dama_passage *passages = script_allocate(L, (size_t)(count + 1) * sizeof *passages);
    for (int i = 0; i < count; i++) {
        lua_rawgeti(L, list, i + 1);
        passages[i] = read_passage(L, lua_gettop(L));
        lua_pop(L, 1);
    }
    return passages;
}

/* The clauses that explain the base's hooks go with those hooks; the rest is never inherited. */
static const dama_help *read_help(lua_State *L, int table, const dama_variant *variant,
                                  const dama_variant *base)
{
    dama_help *help = script_allocate(L, 2 * sizeof *help);
    *help = (dama_help){ "en", variant->name, read_passages(L, table), base->help->outranked,
                         base->help->restricted };
    field_string(L, table, "title", &help->title);
    if (!help->passages)
        help->passages = summarise_rules(L, variant->rules, base);
    return help;
}

static void read_identity(lua_State *L, int table, dama_variant *variant)
{
    static const char *const marks[] = { "x", ":", "-", NULL };
    static const char *const results[] = {
        [DAMA_ONE_POINT] = "1-0", [DAMA_TWO_POINTS] = "2-0", NULL
    };
    int mark = 0, style = DAMA_ONE_POINT;

    field_choice(L, table, "capture_mark", marks, &mark);
    field_choice(L, table, "results", results, &style);
    field_string(L, table, "game_type", &variant->game_type);
    variant->capture_mark = marks[mark][0];
    variant->result_style = (dama_result_style)style;
    variant->aliases = read_aliases(L, table);
    variant->perfts = read_perfts(L, table);
}

static const variant_entry *find_base(lua_State *L, int table)
{
    dama_setup *setup = setup_of(L);
    const char *name = NULL;
    if (!field_string(L, table, "base", &name))
        script_error(L, NULL, "a variant needs a 'base': the variant that it is most like");

    const variant_entry *base = catalog_find(setup, name);
    setup->lacks_a_base = !base;
    if (!base)
        script_error(L, "base", "unknown base '%s'%s", name,
                     did_you_mean("", catalog_nearest(setup, name)).text);
    if (!base->variant->rules)
        script_error(L, "base", "'%s' cannot be a base, because it is not built on the kit", name);
    return base;
}

/* What a variant takes from its base besides the table of rules. */
static dama_variant inherit(const dama_variant *base)
{
    return (dama_variant){
        .data = base->data,
        .outcome = base->outcome,
        .advance = base->advance,
        .next_word = base->next_word,
        .read_word = base->read_word,
        .write_word = base->write_word,
    };
}

static void check_start(lua_State *L, const dama_variant *variant)
{
    bool can_move = variant->count_moves(variant, &variant->start) > 0;
    if (variant->outcome(variant, DAMA_STANDARD, &variant->start, (dama_draw_state){ 0 }, can_move)
            .result != DAMA_ONGOING)
        script_error(L, "start", "under these rules the game is already over at its start");
}

int api_variant(lua_State *L)
{
    static const char *const names[] = {
        "base",
        "width",
        "height",
        "squares",
        "holes",
        "notation",
        "bottom",
        "start",
        "rows",
        "first",
        "man",
        "king",
        "removal",
        "precedence",
        "promotion",
        "turn_back",
        "goal",
        "draws",
        "tournament_draws",
        "title",
        "aliases",
        "game_type",
        "capture_mark",
        "results",
        "perft",
        "help",
        NULL,
    };
    setup_for_variants(L, "dama.variant");
    argument_expect(L, 1, LUA_TSTRING, "dama.variant", "a name");
    argument_expect(L, 2, LUA_TTABLE, "dama.variant", "the rules");
    fields_allow(L, 2, names);
    luaL_checkstack(L, 2 * LUA_MINSTACK, NULL);

    const variant_entry *base = find_base(L, 2);
    dama_rules *rules = script_allocate(L, sizeof *rules);
    *rules = *base->variant->rules;
    declare_rules(L, 2, base->variant, rules);

    dama_variant descriptor = inherit(base->variant);
    descriptor.name = script_keep(L, lua_tostring(L, 1));
    dama_kit_bind(&descriptor, rules);
    read_identity(L, 2, &descriptor);
    descriptor.help = read_help(L, 2, &descriptor, base->variant);

    dama_error err;
    variant_entry *entry = catalog_new_entry(L, setup_of(L)->loading);
    entry->base = base;
    entry->variant = dama_variant_new(&descriptor, &err);
    if (!entry->variant)
        script_error(L, NULL, "variant '%s': %s", descriptor.name, err.message);
    check_start(L, entry->variant);
    catalog_publish(L, entry);
    return 0;
}
