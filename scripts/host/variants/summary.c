/* Help for a variant that has none, made from its rules. */
#include "declaration.h"

#include "support/array.h"

#include <string.h>

static void add_directions(strbuf *text, dama_board_shape shape, unsigned mask)
{
    mask = directions_as_seen(shape, mask);
    const char *joint = "";
    strbuf_addf(text, "%s", mask ? "" : "in no direction");
    for (size_t i = 0; i < COUNT_OF(direction_words); i++) {
        if ((mask & direction_words[i].mask) != direction_words[i].mask)
            continue;
        mask &= ~direction_words[i].mask;
        strbuf_addf(text, "%s%s", *joint && !mask ? " or " : joint, direction_words[i].phrase);
        joint = ", ";
    }
}

static char *about_the_board(const dama_facts *facts)
{
    static const char *const squares[] = { "the dark squares", "the light squares", "all squares" };
    const dama_board *board = &facts->board;
    static const char *const shapes[] = {
        "", " Its cells are hexagons.", " Pieces stand on points.",
        " Pieces stand on points, and diagonals join only every other point."
    };
    const char *holes = board->holes ? board->holes : "";
    return strf("Play is on %s of a board %d wide and %d high%s%s.%s %s opens.",
                squares[board->squares], board->width, board->height, *holes ? ", except " : "",
                holes, shapes[facts->shape], facts->start[0] == 'W' ? "White" : "Black");
}

static char *about_piece(const dama_rules *rules, bool king, const char *moves,
                         const char *captures, const char *more)
{
    static const char *const spares[] = { "", ", and takes only kings", ", and takes only men",
                                          ", but takes nothing" };
    const dama_facts *facts = &rules->facts;
    dama_gait gait = king ? facts->king : facts->man;
    strbuf text = { 0 };
    strbuf_addf(&text, "%s ", moves);
    add_directions(&text, facts->shape, gait.moves);
    strbuf_addf(&text, ". It captures %s ", captures);
    add_directions(&text, facts->shape, gait.captures);
    strbuf_addf(&text, "%s.%s", spares[rules->spares[king] & 3], more);
    return strbuf_take(&text);
}

static bool has_kings(const dama_facts *facts)
{
    const char *const *zones = facts->crowning;
    return !zones[DAMA_WHITE] || !zones[DAMA_BLACK] || *zones[DAMA_WHITE] || *zones[DAMA_BLACK];
}

static const char *push_crowning(lua_State *L, const dama_rules *rules)
{
    static const char *const promotions[] = {
        [DAMA_CROWN_AT_END] = " It is crowned only if its move ends on %s.",
        [DAMA_CROWN_AND_STOP] = " It is crowned on reaching %s, and its move ends there.",
        [DAMA_CROWN_AND_GO_ON] = " It is crowned on reaching %s, and goes on capturing as a king.",
    };
    const char *zones[2];
    for (dama_side side = DAMA_WHITE; side <= DAMA_BLACK; side++) {
        const char *zone = rules->facts.crowning[side];
        zones[side] = !zone ? "the last row" : *zone ? zone : "none";
    }
    if (!has_kings(&rules->facts))
        return " It is never crowned.";
    return lua_pushfstring(L, promotions[rules->promotion],
                           strcmp(zones[0], zones[1]) == 0
                               ? zones[0]
                               : lua_pushfstring(L,
                                                 "one of its side's squares (White: %s; Black: %s)",
                                                 zones[0], zones[1]));
}

static char *about_kings(const dama_rules *rules)
{
    const dama_facts *facts = &rules->facts;
    static const char *const captures[] = {
        [DAMA_SHORT] = "a neighbour",
        [DAMA_LONG] = "from any distance, landing anywhere behind its victim,",
        [DAMA_HALTING] = "from any distance, landing right behind its victim,",
    };
    return about_piece(rules, true,
                       facts->king_range == DAMA_SHORT ? "A king steps" : "A king slides",
                       captures[facts->king_range], "");
}

const char *summarise_order(lua_State *L, const dama_rules *rules)
{
    static const char *const tests[] = { "",
                                         "take the most pieces",
                                         "take the most kings",
                                         "capture with a king",
                                         "capture with a man",
                                         "take a king earliest" };
    strbuf text = { 0 };
    for (int i = 0; i < DAMA_CAPTURE_TESTS && rules->order[i]; i++)
        strbuf_addf(&text, "%s%s", i ? ", and if that is equal, " : "given the choice you must ",
                    tests[rules->order[i]]);
    return script_keep(L, strbuf_take(&text));
}

static char *about_captures(lua_State *L, const dama_rules *rules)
{
    static const char *const removals[] = { "are lifted when the move is over",
                                            "are lifted as they are jumped",
                                            "go to the bottom of the column that takes them" };
    const char *choice =
        rules->hooks.rank ? ""
        : rules->order[0] ? lua_pushfstring(L, " Among captures, %s.", summarise_order(L, rules))
        : rules->precedence == DAMA_MOST_PIECES ? " A capture must take the most pieces."
                                                : " You may choose any capture.";
    return strf("Capturing is %s, and goes on while it can.%s Victims %s.%s",
                rules->facts.optional_capture ? "optional" : "compulsory", choice,
                removals[rules->facts.removal],
                rules->may_turn_back ? " A piece may turn straight back between jumps." : "");
}

static void add_count(strbuf *text, const dama_count_rule *rule)
{
    static const char *const without[] = {
        [DAMA_NO_PROGRESS] = " with no capture and no man moving",
        [DAMA_NO_ADVANCE] = " with no capture and no man advancing",
        [DAMA_NO_CHANGE] = " with no capture and no crowning",
        [DAMA_ENDING_LIMIT] = "",
    };
    if (rule->limit || rule->reason < DAMA_NO_PROGRESS || rule->reason > DAMA_ENDING_LIMIT)
        return;
    strbuf_addf(text, " It is drawn after %d moves each%s", rule->plies / 2, without[rule->reason]);
    int most = rule->against_lone_king.most, fewest = rule->against_lone_king.fewest,
        kings = rule->against_lone_king.kings;
    if (most && kings == most)
        strbuf_addf(text, " when a lone king faces %d king%s", most, most == 1 ? "" : "s");
    else if (most && fewest == most)
        strbuf_addf(text, " when a lone king faces %d piece%s", most, most == 1 ? "" : "s");
    else if (most)
        strbuf_addf(text, " when a lone king faces from %d to %d pieces", fewest ? fewest : 1,
                    most);
    if (kings && kings < most)
        strbuf_addf(text, ", at least %d of them crowned", kings);
    strbuf_addf(text, ".");
}

static const char *push_draws(lua_State *L, const dama_draw_rules *draws)
{
    strbuf text = { 0 };
    if (draws->repetitions)
        strbuf_addf(&text, " The game is drawn when a position has stood %d times.",
                    draws->repetitions);
    for (int i = 0; i < DAMA_DRAW_COUNTS; i++)
        add_count(&text, &draws->counts[i]);
    return script_push(L, strbuf_take(&text));
}

static char *about_the_end(lua_State *L, const dama_rules *rules)
{
    static const char *const goals[] = {
        [DAMA_GOAL_CAPTURE_ALL] = "A player who cannot move has lost.",
        [DAMA_GOAL_LOSE_ALL] = "A player who cannot move has won.",
        [DAMA_GOAL_FIRST_KING] = "The first king wins, and a player who cannot move has lost.",
    };
    const char *standard = push_draws(L, &rules->draws[DAMA_STANDARD]);
    const char *tournament = push_draws(L, &rules->draws[DAMA_TOURNAMENT]);
    const char *goal = goals[rules->facts.goal];
    if (rules->facts.too_few)
        goal = lua_pushfstring(L, "%s So has one whose pieces are down to %d.", goal,
                               rules->facts.too_few);
    if (strcmp(standard, tournament) == 0)
        return strf("%s%s", goal, standard);
    return strf("%s%s Under tournament rules instead:%s", goal, standard,
                *tournament ? tournament : " no draws.");
}

static bool has_hooks(const dama_variant *variant)
{
    const dama_rules *rules = variant->rules;
    const dama_hooks *hooks = &rules->hooks;
    bool any = (variant->kit && variant->kit->legal_moves != variant->legal_moves) ||
               (variant->next_word && !variant->buried) || hooks->rank || hooks->prey_of_men ||
               hooks->may_end || hooks->quiet_targets;
    for (const dama_draw_rules *draws = rules->draws; draws < rules->draws + 2; draws++)
        for (int i = 0; i < DAMA_DRAW_COUNTS; i++)
            any = any || draws->is_dead || draws->counts[i].limit;
    return any;
}

const dama_passage *summarise(lua_State *L, const dama_variant *variant, const dama_variant *base)
{
    int top = lua_gettop(L);
    luaL_checkstack(L, LUA_MINSTACK, NULL);
    const dama_rules *rules = variant->rules;
    const dama_facts *facts = &rules->facts;
    dama_passage *passages = script_allocate(L, 7 * sizeof *passages), *next = passages;
    *next++ = (dama_passage){ "The board", script_keep(L, about_the_board(facts)), facts->start };
    *next++ = (dama_passage){ "Men",
                              script_keep(L, about_piece(rules, false, "A man steps", "a neighbour",
                                                         push_crowning(L, rules))) };
    if (facts->goal != DAMA_GOAL_FIRST_KING && has_kings(facts))
        *next++ = (dama_passage){ "Kings", script_keep(L, about_kings(rules)) };
    *next++ = (dama_passage){ "Captures", script_keep(L, about_captures(L, rules)) };
    *next++ = (dama_passage){ "Winning and drawing", script_keep(L, about_the_end(L, rules)) };
    if (has_hooks(variant)) {
        const char *text =
            base && has_hooks(base)
                ? script_keep(
                      L, strf("Some further rules come from %s, and are explained in its help.",
                              base->help->title))
                : "It has further rules of its own, which this summary cannot tell.";
        *next = (dama_passage){ "Special rules", text };
    }
    lua_settop(L, top);
    return passages;
}
