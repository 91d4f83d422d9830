/* The fields of dama.variant() that say how pieces move. */
#include "declare.h"

#include "support/names.h"
#include "support/nearest.h"
#include "support/text.h"

const direction_word *direction_words(void)
{
    static const direction_word words[] = {
        { "all", "in all eight directions", DAMA_ANY_DIRECTION },
        { "diagonal", "along the diagonals", DAMA_DIAGONAL },
        { "orthogonal", "along rows and columns", DAMA_ORTHOGONAL },
        { "forward", "straight forward", DAMA_FORWARD },
        { "forward-diagonal", "diagonally forward", DAMA_FORWARD_DIAGONAL },
        { "sideways", "sideways", DAMA_SIDEWAYS },
        { "backward", "straight back", DAMA_BACKWARD },
        { "backward-diagonal", "diagonally back", DAMA_BACKWARD_DIAGONAL },
        { 0 },
    };
    return words;
}

static unsigned mask_of(lua_State *L, const char *field, const char *name)
{
    nearest search = { .typed = name };
    for (const direction_word *word = direction_words(); word->name; word++) {
        if (ascii_equal(name, word->name))
            return word->mask;
        nearest_consider(&search, word->name);
    }
    script_error(L, field, "unknown direction '%s'%s", name, did_you_mean("", search.name).text);
}

static void read_directions(lua_State *L, int table, const char *field, unsigned *mask)
{
    if (!field_push_list(L, table, field))
        return;
    int list = lua_gettop(L);
    *mask = 0;
    for (int i = 0; i < list_length(L, list, field); i++) {
        list_push(L, list, i, field, LUA_TSTRING);
        *mask |= mask_of(L, field, lua_tostring(L, -1));
        lua_pop(L, 1);
    }
    lua_pop(L, 1);
}

/* `names` are in the order of the enumeration. */
static int choice(lua_State *L, int table, const char *field, const char *const *names,
                  int inherited)
{
    field_choice(L, table, field, names, &inherited);
    return inherited;
}

#define CHOICE(L, table, field, value, ...) \
    choice(L, table, field, (const char *const[]){ __VA_ARGS__, NULL }, (int)(value))

static void read_pieces(lua_State *L, int table, dama_facts *facts)
{
    if (field_push(L, table, "man", LUA_TTABLE)) {
        int man = lua_gettop(L);
        fields_allow(L, man, (const char *const[]){ "moves", "captures", NULL });
        read_directions(L, man, "moves", &facts->man.moves);
        read_directions(L, man, "captures", &facts->man.captures);
    }
    if (field_push(L, table, "king", LUA_TTABLE)) {
        int king = lua_gettop(L);
        fields_allow(L, king, (const char *const[]){ "moves", "captures", "range", NULL });
        read_directions(L, king, "moves", &facts->king.moves);
        read_directions(L, king, "captures", &facts->king.captures);
        facts->king_range =
            (dama_range)CHOICE(L, king, "range", facts->king_range, "short", "long", "halting");
    }
}

static void read_board(lua_State *L, int table, dama_board *board)
{
    field_integer(L, table, "width", 3, DAMA_MAX_SIDE, &board->width);
    field_integer(L, table, "height", 3, DAMA_MAX_SIDE, &board->height);
    board->squares =
        (dama_squares)CHOICE(L, table, "squares", board->squares, "dark", "light", "all");
    board->notation = (dama_notation)CHOICE(L, table, "notation", board->notation, "numbers",
                                            "numbers-from-bottom", "algebraic");
    board->stride = 0;
    if (!field_push_list(L, table, "holes"))
        return;

    int list = lua_gettop(L);
    dama_text holes = { "" };
    for (int i = 0; i < list_length(L, list, "holes"); i++) {
        list_push(L, list, i, "holes", LUA_TSTRING);
        text_add(&holes, "%s%s", i ? " " : "", lua_tostring(L, -1));
        lua_pop(L, 1);
    }
    board->holes = script_keep(L, holes.text);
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

void declare_rules(lua_State *L, int table, const dama_variant *base, dama_rules *rules)
{
    dama_facts *facts = &rules->facts;
    int top = lua_gettop(L);

    read_board(L, table, &facts->board);
    read_pieces(L, table, facts);
    facts->bottom = (dama_side)choice(L, table, "bottom", side_names, (int)facts->bottom);
    facts->goal =
        (dama_goal)CHOICE(L, table, "goal", facts->goal, "capture-all", "lose-all", "first-king");
    facts->removal = (dama_removal)CHOICE(L, table, "removal", facts->removal, "at-end", "at-once");
    rules->promotion =
        (dama_promotion)CHOICE(L, table, "promotion", rules->promotion, "at-end", "stop", "go-on");
    field_boolean(L, table, "turn_back", &rules->may_turn_back);

    int precedence = CHOICE(L, table, "precedence", -1, "most", "free");
    if (precedence >= 0) {
        rules->precedence = (dama_precedence)precedence;
        rules->hooks.rank = NULL;
    }
    declare_draws(L, table, rules->draws);
    refuse_contradictions(L, rules, base);
    declare_start(L, table, base, facts);
    lua_settop(L, top);
}
