/* The draw rules of dama.variant(). */
#include "declaration.h"

#include "support/names.h"

enum {
    MOST_MOVES = 10000
};

static void read_ending(lua_State *L, int table, dama_count_rule *rule)
{
    fields_allow(L, table, NAMES("most", "fewest", "kings"));
    rule->against_lone_king.most = DAMA_MAX_CELLS;
    field_integer(L, table, "most", 1, DAMA_MAX_CELLS, &rule->against_lone_king.most);
    field_integer(L, table, "fewest", 1, rule->against_lone_king.most,
                  &rule->against_lone_king.fewest);
    field_integer(L, table, "kings", 0, rule->against_lone_king.most,
                  &rule->against_lone_king.kings);
}

static dama_count_rule read_count(lua_State *L, int table)
{
    static const char *const kinds[] = { "no-progress", "no-advance", "no-change", "ending", NULL };
    static const dama_reason reasons[] = { DAMA_NO_PROGRESS, DAMA_NO_ADVANCE, DAMA_NO_CHANGE,
                                           DAMA_ENDING_LIMIT };
    fields_allow(L, table, NAMES("kind", "moves", "against_lone_king"));
    int kind = field_choice(L, table, "kind", -1, kinds), moves = 0;
    if (kind < 0 || !field_integer(L, table, "moves", 1, MOST_MOVES, &moves))
        script_error(L, "draws",
                     "each count needs both fields: { kind = \"no-progress\", moves = 40 }");

    dama_count_rule rule = { reasons[kind], 2 * moves };
    if (field_push(L, table, "against_lone_king", LUA_TTABLE))
        read_ending(L, lua_gettop(L), &rule);
    else if (rule.reason == DAMA_ENDING_LIMIT)
        script_error(L, "draws", "kind = \"ending\" needs 'against_lone_king'");
    return rule;
}

/* The counts are the table's items, and `repetitions` is its only named field. */
static dama_draw_rules read_rules(lua_State *L, int table, const char *field)
{
    dama_draw_rules rules = { 0 };
    lua_newtable(L);
    int named = lua_gettop(L);
    for (lua_pushnil(L); lua_next(L, table); lua_settop(L, named + 1)) {
        lua_Integer place = lua_isinteger(L, -2) ? lua_tointeger(L, -2) : 0;
        if (lua_type(L, -2) == LUA_TSTRING)
            lua_setfield(L, named, lua_tostring(L, -2));
        else if (place >= 1 && place <= DAMA_DRAW_COUNTS && lua_istable(L, -1))
            rules.counts[place - 1] = read_count(L, lua_gettop(L));
        else
            script_error(L, field, "'%s' lists up to %d counts, each a table", field,
                         DAMA_DRAW_COUNTS);
    }
    if (lua_getfield(L, named, "kind") != LUA_TNIL)
        script_error(L, field,
                     "each count needs braces of its own: %s = { { kind = ..., moves = ... } }",
                     field);
    fields_allow(L, named, NAMES("repetitions"));
    field_integer(L, named, "repetitions", 2, 100, &rules.repetitions);
    return rules;
}

/* A count that depends on the material says how long a win may take, which is another matter when
 * the win is another. */
static void drop_ending_counts(dama_draw_rules *draws)
{
    for (dama_count_rule *count = draws->counts; count < draws->counts + DAMA_DRAW_COUNTS; count++)
        if (count->against_lone_king.most || count->limit || count->reason == DAMA_ENDING_LIMIT)
            *count = (dama_count_rule){ DAMA_NO_REASON };
}

void declare_draws(lua_State *L, int table, const dama_variant *base, dama_rules *rules)
{
    dama_draw_rules *draws = rules->draws;
    if (rules->facts.goal != base->facts->goal) {
        drop_ending_counts(&draws[DAMA_STANDARD]);
        drop_ending_counts(&draws[DAMA_TOURNAMENT]);
    }
    if (field_type(L, table, "draws") == LUA_TSTRING) {
        int rule_set = field_choice(L, table, "draws", 0, rule_set_names);
        draws[!rule_set] = draws[rule_set];
    } else if (field_push(L, table, "draws", LUA_TTABLE)) {
        draws[DAMA_STANDARD] = draws[DAMA_TOURNAMENT] = read_rules(L, lua_gettop(L), "draws");
    }
    if (field_push(L, table, "tournament_draws", LUA_TTABLE))
        draws[DAMA_TOURNAMENT] = read_rules(L, lua_gettop(L), "tournament_draws");
}
