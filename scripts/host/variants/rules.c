/* The fields of dama.variant() that say how pieces move, and how a game is won or drawn. */
#include "declaration.h"
#include "hooks.h"

#include "support/array.h"

#include <string.h>

enum {
    MOST_MOVES = 10000
};

static void read_directions(lua_State *L, int table, const char *field, dama_board_shape shape,
                            unsigned *mask)
{
    const char *names[COUNT_OF(direction_words) + 1] = { NULL };
    for (size_t i = 0; i < COUNT_OF(direction_words); i++)
        names[i] = direction_words[i].name;

    const char *const *given = field_strings(L, table, field);
    for (*mask = given ? 0 : *mask; given && *given; given++)
        *mask |= dama_directions_on(
            shape, direction_words[name_expect(L, field, "direction", *given, names)].mask);
}

static void read_piece(lua_State *L, int table, bool king, dama_rules *rules)
{
    dama_facts *facts = &rules->facts;
    dama_gait *gait = king ? &facts->king : &facts->man;
    if (!field_push(L, table, king ? "king" : "man", LUA_TTABLE))
        return;
    int piece = lua_gettop(L);
    fields_allow(L, piece, NAMES("moves", "captures", "takes", king ? "range" : NULL));
    read_directions(L, piece, "moves", facts->shape, &gait->moves);
    read_directions(L, piece, "captures", facts->shape, &gait->captures);
    facts->king_range = (dama_range)field_choice(L, piece, "range", (int)facts->king_range,
                                                 NAMES("short", "long", "halting"));

    /* In the order of the masks of what is spared. */
    int spares = field_choice(L, piece, "takes", -1, NAMES("any", "kings", "men"));
    if (spares >= 0)
        rules->spares[king] = (uint8_t)spares;
    if (spares >= 0 && !king)
        rules->hooks.prey_of_men = NULL;
}

static void read_precedence(lua_State *L, int table, dama_rules *rules)
{
    static const char *const tests[] = { "free",   "most",          "most-kings", "by-king",
                                         "by-man", "earliest-king", NULL };
    const char *const *given = field_strings(L, table, "precedence");
    if (!given)
        return;
    int count = 0;
    unsigned seen = 0;
    memset(rules->order, 0, sizeof rules->order);
    for (; given[count]; count++) {
        int test = name_expect(L, "precedence", "precedence", given[count], tests);
        if (count == DAMA_CAPTURE_TESTS || seen >> test & 1 || (!test && (count || given[1])))
            script_error(L, "precedence", "'precedence' is \"free\", or up to %d different tests",
                         DAMA_CAPTURE_TESTS);
        seen |= 1U << test;
        rules->order[count] = (dama_capture_test)test;
    }
    rules->hooks.rank = NULL;
    rules->precedence = rules->order[0] == DAMA_MORE_PIECES ? DAMA_MOST_PIECES : DAMA_FREE_CHOICE;
    if (count == 1 && rules->order[0] == DAMA_MORE_PIECES)
        rules->order[0] = DAMA_NO_TEST; /* which the generator has quicker ways for */
}

static void refuse_contradictions(lua_State *L, const dama_rules *rules, const dama_variant *base)
{
    const dama_facts *facts = &rules->facts;
    bool first_king = facts->goal == DAMA_GOAL_FIRST_KING;
    const char *misfit = rules->hooks.misfit ? rules->hooks.misfit(facts) : NULL;

    if (rules->may_turn_back && facts->removal != DAMA_REMOVE_AT_ONCE)
        script_error(L, "turn_back",
                     "turn_back = true contradicts removal = \"at-end\": "
                     "the piece just jumped would be in the way");
    if (facts->removal == DAMA_REMOVE_TO_STACK &&
        (facts->board.width > 7 || facts->board.height > 7 ||
         facts->board.squares == DAMA_ALL_SQUARES || facts->king_range != DAMA_SHORT ||
         (facts->man.captures | facts->king.captures) & DAMA_ORTHOGONAL))
        script_error(L, "removal",
                     "stacks need short kings, diagonal captures, and half the squares of a board "
                     "of up to 7x7");
    if (!facts->man.moves)
        script_error(L, "man", "'man' needs at least one direction in 'moves'");
    if (!facts->king.moves && !first_king)
        script_error(L, "king", "'king' needs at least one direction in 'moves'");
    if (first_king && rules->promotion == DAMA_CROWN_AND_GO_ON)
        script_error(L, "goal",
                     "goal = \"first-king\" contradicts promotion = \"go-on\": "
                     "the game ends when the man is crowned");
    if (first_king && !(directions_as_seen(facts->shape, facts->man.moves | facts->man.captures) &
                        (DAMA_FORWARD | DAMA_FORWARD_DIAGONAL)))
        script_error(L, "goal",
                     "goal = \"first-king\" contradicts 'man', which never goes forward");
    if (misfit)
        script_error(L, "base", "a hook inherited from '%s' does not fit: %s", base->name, misfit);
}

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

static dama_count_rule read_count(lua_State *L, int table, variant_entry *entry)
{
    static const char *const kinds[] = { "no-progress", "no-advance", "no-change", "ending", NULL };
    static const dama_reason reasons[] = { DAMA_NO_PROGRESS, DAMA_NO_ADVANCE, DAMA_NO_CHANGE,
                                           DAMA_ENDING_LIMIT };
    fields_allow(L, table, NAMES("kind", "moves", "limit", "against_lone_king"));
    int kind = field_choice(L, table, "kind", -1, kinds), moves = 0;
    count_limit *limit =
        field_push(L, table, "limit", LUA_TFUNCTION) ? hooks_add_limit(L, entry) : NULL;
    if (kind < 0 || field_integer(L, table, "moves", 1, MOST_MOVES, &moves) == (limit != NULL))
        script_error(L, "draws",
                     "each count needs a kind, and either moves or a limit: { kind = "
                     "\"no-progress\", moves = 40 }");

    dama_count_rule rule = { reasons[kind], 2 * moves, .limit = limit };
    if (field_push(L, table, "against_lone_king", LUA_TTABLE))
        read_ending(L, lua_gettop(L), &rule);
    else if (rule.reason == DAMA_ENDING_LIMIT && !limit)
        script_error(L, "draws", "kind = \"ending\" needs 'against_lone_king' or 'limit'");
    return rule;
}

/* The counts are the table's items, and `repetitions` is its only named field. */
static dama_draw_rules read_rules(lua_State *L, int table, const char *field, variant_entry *entry)
{
    dama_draw_rules rules = { 0 };
    lua_newtable(L);
    int named = lua_gettop(L);
    for (lua_pushnil(L); lua_next(L, table); lua_settop(L, named + 1)) {
        lua_Integer place = lua_isinteger(L, -2) ? lua_tointeger(L, -2) : 0;
        if (lua_type(L, -2) == LUA_TSTRING)
            lua_setfield(L, named, lua_tostring(L, -2));
        else if (place >= 1 && place <= DAMA_DRAW_COUNTS && lua_istable(L, -1))
            rules.counts[place - 1] = read_count(L, lua_gettop(L), entry);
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

static void read_draws(lua_State *L, int table, variant_entry *entry, dama_rules *rules)
{
    dama_draw_rules *draws = rules->draws;
    if (rules->facts.goal != entry->base->variant->facts->goal) {
        drop_ending_counts(&draws[DAMA_STANDARD]);
        drop_ending_counts(&draws[DAMA_TOURNAMENT]);
    }
    if (field_type(L, table, "draws") == LUA_TSTRING) {
        int rule_set = field_choice(L, table, "draws", 0, rule_set_names);
        draws[!rule_set] = draws[rule_set];
    } else if (field_push(L, table, "draws", LUA_TTABLE)) {
        draws[DAMA_STANDARD] = draws[DAMA_TOURNAMENT] =
            read_rules(L, lua_gettop(L), "draws", entry);
    }
    if (field_push(L, table, "tournament_draws", LUA_TTABLE))
        draws[DAMA_TOURNAMENT] = read_rules(L, lua_gettop(L), "tournament_draws", entry);
}

/* Each list of names is in the order of its enumeration. */
void declare_rules(lua_State *L, int table, variant_entry *entry, dama_rules *rules)
{
    dama_facts *facts = &rules->facts;
    read_piece(L, table, false, rules);
    read_piece(L, table, true, rules);
    field_integer(L, table, "loses_with", 0, DAMA_MAX_CELLS, &facts->too_few);
    facts->optional_capture =
        field_choice(L, table, "capture", facts->optional_capture, NAMES("compulsory", "optional"));
    facts->goal = (dama_goal)field_choice(L, table, "goal", (int)facts->goal,
                                          NAMES("capture-all", "lose-all", "first-king"));
    facts->removal = (dama_removal)field_choice(L, table, "removal", (int)facts->removal,
                                                NAMES("at-end", "at-once", "stack"));
    rules->promotion = (dama_promotion)field_choice(L, table, "promotion", (int)rules->promotion,
                                                    NAMES("at-end", "stop", "go-on"));
    field_boolean(L, table, "turn_back", &rules->may_turn_back);
    read_precedence(L, table, rules);
    read_draws(L, table, entry, rules);
    hooks_read(L, table, entry, rules);
    refuse_contradictions(L, rules, entry->base->variant);
}
