/* The fields of dama.variant() that say how pieces move, and to what end. */
#include "declaration.h"

#include "support/array.h"

static void read_directions(lua_State *L, int table, const char *field, unsigned *mask)
{
    const char *names[COUNT_OF(direction_words) + 1] = { NULL };
    for (size_t i = 0; i < COUNT_OF(direction_words); i++)
        names[i] = direction_words[i].name;

    const char *const *given = field_strings(L, table, field);
    for (*mask = given ? 0 : *mask; given && *given; given++)
        *mask |= direction_words[name_expect(L, field, "direction", *given, names)].mask;
}

static bool read_gait(lua_State *L, int table, const char *piece, const char *const *fields,
                      dama_gait *gait)
{
    if (!field_push(L, table, piece, LUA_TTABLE))
        return false;
    fields_allow(L, lua_gettop(L), fields);
    read_directions(L, lua_gettop(L), "moves", &gait->moves);
    read_directions(L, lua_gettop(L), "captures", &gait->captures);
    return true;
}

static void refuse_contradictions(lua_State *L, const dama_rules *rules, const dama_variant *base)
{
    const dama_facts *facts = &rules->facts;
    bool first_king = facts->goal == DAMA_GOAL_FIRST_KING;
    const char *misfit = rules->hooks.misfit ? rules->hooks.misfit(facts) : NULL;

    if (rules->may_turn_back && facts->removal == DAMA_REMOVE_AT_END)
        script_error(L, "turn_back",
                     "turn_back = true contradicts removal = \"at-end\": "
                     "the piece just jumped would be in the way");
    if (!facts->man.moves)
        script_error(L, "man", "'man' needs at least one direction in 'moves'");
    if (!facts->king.moves && !first_king)
        script_error(L, "king", "'king' needs at least one direction in 'moves'");
    if (first_king && rules->promotion == DAMA_CROWN_AND_GO_ON)
        script_error(L, "goal",
                     "goal = \"first-king\" contradicts promotion = \"go-on\": "
                     "the game ends when the man is crowned");
    if (first_king &&
        !((facts->man.moves | facts->man.captures) & (DAMA_FORWARD | DAMA_FORWARD_DIAGONAL)))
        script_error(L, "goal",
                     "goal = \"first-king\" contradicts 'man', which never goes forward");
    if (misfit)
        script_error(L, "base", "a hook inherited from '%s' does not fit: %s", base->name, misfit);
}

/* Each list of names is in the order of its enumeration. */
void declare_moves(lua_State *L, int table, const dama_variant *base, dama_rules *rules)
{
    dama_facts *facts = &rules->facts;
    read_gait(L, table, "man", NAMES("moves", "captures"), &facts->man);
    if (read_gait(L, table, "king", NAMES("moves", "captures", "range"), &facts->king))
        facts->king_range = (dama_range)field_choice(
            L, lua_gettop(L), "range", (int)facts->king_range, NAMES("short", "long", "halting"));
    facts->goal = (dama_goal)field_choice(L, table, "goal", (int)facts->goal,
                                          NAMES("capture-all", "lose-all", "first-king"));
    facts->removal = (dama_removal)field_choice(L, table, "removal", (int)facts->removal,
                                                NAMES("at-end", "at-once"));
    rules->promotion = (dama_promotion)field_choice(L, table, "promotion", (int)rules->promotion,
                                                    NAMES("at-end", "stop", "go-on"));
    field_boolean(L, table, "turn_back", &rules->may_turn_back);

    int precedence = field_choice(L, table, "precedence", -1, NAMES("most", "free"));
    if (precedence >= 0) {
        rules->precedence = (dama_precedence)precedence;
        rules->hooks.rank = NULL;
    }
    refuse_contradictions(L, rules, base);
}
