/* The help of dama.variant(): its own, or a summary made from its rules. */
#include "declaration.h"

#include "support/array.h"

#include <string.h>

static void add_directions(strbuf *text, unsigned mask)
{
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
    const char *holes = board->holes ? board->holes : "";
    return strf("Play is on %s of a board %d wide and %d high%s%s. %s opens.",
                squares[board->squares], board->width, board->height, *holes ? ", except " : "",
                holes, facts->start[0] == 'W' ? "White" : "Black");
}

static char *about_piece(const char *moves, const char *captures, dama_gait gait, const char *more)
{
    strbuf text = { 0 };
    strbuf_addf(&text, "%s ", moves);
    add_directions(&text, gait.moves);
    strbuf_addf(&text, ". It captures %s ", captures);
    add_directions(&text, gait.captures);
    strbuf_addf(&text, ".%s", more);
    return strbuf_take(&text);
}

static char *about_men(const dama_rules *rules)
{
    static const char *const promotions[] = {
        [DAMA_CROWN_AT_END] = " It is crowned only if its move ends on the last row.",
        [DAMA_CROWN_AND_STOP] = " It is crowned on reaching the last row, and its move ends there.",
        [DAMA_CROWN_AND_GO_ON] =
            " It is crowned on reaching the last row, and goes on capturing as a king.",
    };
    return about_piece("A man steps", "a neighbour", rules->facts.man,
                       promotions[rules->promotion]);
}

static char *about_kings(const dama_facts *facts)
{
    static const char *const captures[] = {
        [DAMA_SHORT] = "a neighbour",
        [DAMA_LONG] = "from any distance, landing anywhere behind its victim,",
        [DAMA_HALTING] = "from any distance, landing right behind its victim,",
    };
    return about_piece(facts->king_range == DAMA_SHORT ? "A king steps" : "A king slides",
                       captures[facts->king_range], facts->king, "");
}

static char *about_captures(const dama_rules *rules)
{
    const char *choice = rules->precedence == DAMA_MOST_PIECES ? " You must take the most pieces."
                                                               : " You may choose any capture.";
    return strf("Capturing is compulsory, and goes on while it can.%s Victims are lifted %s.%s",
                rules->hooks.rank ? "" : choice,
                rules->facts.removal == DAMA_REMOVE_AT_ONCE ? "as they are jumped"
                                                            : "when the move is over",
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
    if (strcmp(standard, tournament) == 0)
        return strf("%s%s", goals[rules->facts.goal], standard);
    return strf("%s%s Under tournament rules instead:%s", goals[rules->facts.goal], standard,
                *tournament ? tournament : " no draws.");
}

static bool has_hooks(const dama_rules *rules)
{
    const dama_hooks *hooks = &rules->hooks;
    bool any = hooks->rank || hooks->prey_of_men || hooks->may_end || hooks->quiet_targets;
    for (const dama_draw_rules *draws = rules->draws; draws < rules->draws + 2; draws++)
        for (int i = 0; i < DAMA_DRAW_COUNTS; i++)
            any = any || draws->is_dead || draws->counts[i].limit;
    return any;
}

static const dama_passage *summarise(lua_State *L, const dama_rules *rules, const char *base)
{
    const dama_facts *facts = &rules->facts;
    dama_passage *passages = script_allocate(L, 7 * sizeof *passages), *next = passages;
    *next++ = (dama_passage){ "The board", script_keep(L, about_the_board(facts)), facts->start };
    *next++ = (dama_passage){ "Men", script_keep(L, about_men(rules)) };
    if (facts->goal != DAMA_GOAL_FIRST_KING)
        *next++ = (dama_passage){ "Kings", script_keep(L, about_kings(facts)) };
    *next++ = (dama_passage){ "Captures", script_keep(L, about_captures(rules)) };
    *next++ = (dama_passage){ "Winning and drawing", script_keep(L, about_the_end(L, rules)) };
    if (has_hooks(rules)) {
        char *text = strf("Some further rules come from %s, and are explained in its help.", base);
        *next = (dama_passage){ "Special rules", script_keep(L, text) };
    }
    return passages;
}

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
    const dama_passage *passages = count < 0 ? summarise(L, variant->rules, base->help->title)
                                             : read_passages(L, lua_gettop(L), count);
    dama_help *help = script_allocate(L, 2 * sizeof *help);
    *help =
        (dama_help){ "en", variant->name, passages, base->help->outranked, base->help->restricted };
    field_string(L, table, "title", &help->title);
    return with_translations(L, table, help);
}
