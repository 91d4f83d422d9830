/* dama.variant(). */
#include "catalog.h"
#include "declaration.h"
#include "hooks.h"

#include "support/nearest.h"

#include <dama/private/kit.h>

static const dama_known_perft *read_perfts(lua_State *L, int table)
{
    int count = field_push_list(L, table, "perft", LUA_TNUMBER);
    if (count < 0)
        return NULL;
    dama_known_perft *perfts = script_allocate(L, (size_t)(count + 1) * sizeof *perfts);
    for (int i = 0; i < count; i++, lua_pop(L, 1)) {
        lua_rawgeti(L, -1, i + 1);
        if (lua_tointeger(L, -1) <= 0)
            script_error(L, "perft", "'perft' lists whole counts above 0, from depth 1");
        perfts[i] = (dama_known_perft){ NULL, i + 1, (uint64_t)lua_tointeger(L, -1) };
    }
    return perfts;
}

static void read_identity(lua_State *L, int table, dama_variant *variant)
{
    static const char *const marks[] = { "x", ":", "-", NULL };
    variant->name = string_keep(L, 1);
    variant->capture_mark = *marks[field_choice(L, table, "capture_mark", 0, marks)];
    variant->result_style =
        (dama_result_style)field_choice(L, table, "results", DAMA_ONE_POINT, NAMES("1-0", "2-0"));
    variant->game_type = NULL;
    field_string(L, table, "game_type", &variant->game_type);
    variant->aliases = field_strings(L, table, "aliases");
    variant->perfts = read_perfts(L, table);
}

static const variant_entry *find_base(lua_State *L, int table, catalog *variants)
{
    const char *name = NULL;
    if (!field_string(L, table, "base", &name))
        script_error(L, NULL, "a variant needs a 'base': the variant that it is most like");

    const variant_entry *base = catalog_find(variants, name);
    variants->lacks_a_base = !base;
    if (!base)
        script_error(L, "base", "unknown base '%s'%s", name,
                     did_you_mean("", catalog_nearest(variants, name)).text);
    if (!base->variant->rules)
        script_error(L, "base", "'%s' cannot be a base, because it is not built on the kit", name);
    return base;
}

/* The first field that gives the variant other moves than its base has, or NULL. */
static const char *field_that_changes_moves(lua_State *L, int table, const dama_facts *facts,
                                            const dama_facts *base)
{
    static const char *const fields[] = { "width",     "height",    "squares", "holes",
                                          "man",       "king",      "removal", "precedence",
                                          "promotion", "turn_back", "shape",   "mirrored",
                                          "crowning",  "capture",   "hooks",   NULL };
    for (const char *const *field = fields; *field; field++)
        if (field_type(L, table, *field) != LUA_TNIL)
            return *field;
    bool ends_with_a_king = facts->goal == DAMA_GOAL_FIRST_KING;
    return ends_with_a_king != (base->goal == DAMA_GOAL_FIRST_KING) ? "goal" : NULL;
}

/* A variant has all its base's functions. Those that generate moves are compiled for the base's
 * rules, though, so other rules need the kit's, and that must not drop any of the base's own. */
static dama_variant inherit(lua_State *L, int table, const dama_variant *base, dama_rules *rules)
{
    dama_variant variant = *base;
    variant.facts = &rules->facts;
    variant.rules = rules;

    const char *field = field_that_changes_moves(L, table, &rules->facts, base->facts);
    const char *own = field ? dama_kit_replaced(base) : NULL;
    if (own)
        script_error(
            L, field,
            "'%s' cannot be changed: the base '%s' has its own %s, which knows only its own rules",
            field, base->name, own);
    if (field) {
        rules->facts.board.stride = 0;
        dama_kit_bind(&variant, rules);
    }
    return variant;
}

/* The columns are kept in the word. */
static void bind_stacks(lua_State *L, dama_variant *variant)
{
    dama_variant stacked = *variant;
    dama_kit_bind_stacks(&stacked);
    bool stacks = variant->facts->removal == DAMA_REMOVE_TO_STACK;
    if (stacks ? variant->next_word && variant->next_word != stacked.next_word
               : variant->buried != NULL)
        script_error(L, "removal",
                     stacks ? "stacks leave no room for a word of the variant's own"
                            : "'removal' cannot be changed in a base that has stacks");
    if (stacks)
        *variant = stacked;
}

/* The file alone would not do, as a script can take its rules from another's globals. */
static uint64_t digest_rules(uint64_t digest, const dama_variant *variant)
{
    const dama_rules *rules = variant->rules;
    const dama_facts *facts = &rules->facts;
    const uint64_t choices[] = {
        facts->goal,          facts->man.moves,     facts->man.captures,
        facts->king.moves,    facts->king.captures, facts->king_range,
        facts->removal,       rules->precedence,    rules->promotion,
        rules->may_turn_back, !rules->hooks.rank,   facts->optional_capture,
        rules->spares[0],     rules->spares[1],     (uint64_t)facts->too_few,
    };
    digest = dama_hash_mix(digest, digest_of((const char *)choices, sizeof choices));
    digest = dama_hash_mix(digest, digest_of((const char *)rules->order, sizeof rules->order));
    return dama_hash_mix(digest, digest_of((const char *)variant->topology->far_row,
                                           sizeof variant->topology->far_row));
}

static bool is_over_at_once(const dama_variant *variant)
{
    const dama_position *start = &variant->start;
    bool can_move = variant->legal_moves(variant, start, &(dama_move){ 0 }, 1) > 0;
    return variant->outcome(variant, DAMA_STANDARD, start, (dama_draw_state){ 0 }, can_move).result;
}

static int api_variant(lua_State *L)
{
    static const char *const names[] = {
        "base",         "width",        "height",
        "squares",      "holes",        "notation",
        "bottom",       "start",        "rows",
        "first",        "man",          "king",
        "removal",      "precedence",   "promotion",
        "turn_back",    "goal",         "draws",
        "title",        "aliases",      "game_type",
        "results",      "perft",        "help",
        "translations", "capture_mark", "tournament_draws",
        "shape",        "mirrored",     "crowning",
        "capture",      "loses_with",   "hooks",
        "outranked",    "restricted",   NULL,
    };
    catalog *variants = library_state(L);
    const script_file *file = loader_expect(L, "dama.variant", false);
    argument_expect(L, 1, LUA_TSTRING, "dama.variant", "a name");
    argument_expect(L, 2, LUA_TTABLE, "dama.variant", "the rules");
    fields_allow(L, 2, names);
    luaL_checkstack(L, 5 * LUA_MINSTACK, NULL);

    const variant_entry *base = find_base(L, 2, variants);
    dama_rules *rules = script_allocate(L, sizeof *rules);
    variant_entry *entry = catalog_new_entry(L, variants, file->path);
    entry->base = base;
    *rules = *base->variant->rules;
    hooks_inherit(L, entry);
    declare_board(L, 2, &rules->facts);
    declare_rules(L, 2, entry, rules);
    dama_variant descriptor = inherit(L, 2, base->variant, rules);
    hooks_bind(L, entry, rules, &descriptor);
    bind_stacks(L, &descriptor);
    declare_start(L, 2, base->variant, &rules->facts);
    read_identity(L, 2, &descriptor);
    descriptor.help = declare_help(L, 2, base->variant, &descriptor);

    dama_error err;
    entry->variant = dama_variant_new(&descriptor, &err);
    if (!entry->variant)
        script_error(L, NULL, "variant '%s': %s", descriptor.name, err.message);
    bool is_over = is_over_at_once(entry->variant);
    if (!dama_variant_is_sound(entry->variant, &err))
        luaL_error(L, "%s", err.message);
    if (is_over)
        script_error(L, "start", "under these rules the game is already over at its start");
    entry->digest = digest_rules(dama_hash_mix(base->digest, file->digest), entry->variant);
    catalog_publish(L, variants, entry);
    return 0;
}

void declare_open(lua_State *L, catalog *variants)
{
    library_add(L, "variant", api_variant, variants);
}
