/* Help for a variant that came with none, made from its rules. */
#include "declare.h"

#include "support/text.h"

static dama_text directions_in(unsigned mask)
{
    dama_text text = { "" };
    for (const direction_word *word = direction_words(); word->name; word++) {
        if ((mask & word->mask) != word->mask)
            continue;
        mask &= ~word->mask;
        text_add(&text, "%s%s", !text.text[0] ? "" : mask ? ", " : " or ", word->phrase);
    }
    return text.text[0] ? text : text_of("in no direction");
}

static dama_text about_the_board(const dama_facts *facts)
{
    static const char *const squares[] = { "the dark squares", "the light squares", "all squares" };
    const dama_board *board = &facts->board;
    dama_text text = text_of("Play is on %s of a board %d wide and %d high",
                             squares[board->squares], board->width, board->height);
    if (board->holes && *board->holes)
        text_add(&text, ", except %s", board->holes);
    text_add(&text, ". %s opens.", facts->start[0] == 'W' ? "White" : "Black");
    return text;
}

static dama_text about_men(const dama_rules *rules)
{
    static const char *const promotions[] = {
        [DAMA_CROWN_AT_END] = "It is crowned only if its move ends on the last row.",
        [DAMA_CROWN_AND_STOP] = "It is crowned on reaching the last row, and its move ends there.",
        [DAMA_CROWN_AND_GO_ON] =
            "It is crowned on reaching the last row, and goes on capturing as a king.",
    };
    return text_of("A man steps %s. It captures a neighbour %s. %s",
                   directions_in(rules->facts.man.moves).text,
                   directions_in(rules->facts.man.captures).text, promotions[rules->promotion]);
}

static dama_text about_kings(const dama_facts *facts)
{
    static const char *const captures[] = {
        [DAMA_SHORT] = "It captures a neighbour",
        [DAMA_LONG] = "It captures from any distance, landing anywhere behind its victim,",
        [DAMA_HALTING] = "It captures from any distance, landing right behind its victim,",
    };
    return text_of("A king %s %s. %s %s.", facts->king_range == DAMA_SHORT ? "steps" : "slides",
                   directions_in(facts->king.moves).text, captures[facts->king_range],
                   directions_in(facts->king.captures).text);
}

static dama_text about_captures(const dama_rules *rules)
{
    const char *choice = rules->precedence == DAMA_MOST_PIECES ? " You must take the most pieces."
                                                               : " You may choose any capture.";
    return text_of("Capturing is compulsory, and goes on while it can.%s Victims are lifted %s.%s",
                   rules->hooks.rank ? "" : choice,
                   rules->facts.removal == DAMA_REMOVE_AT_ONCE ? "as they are jumped"
                                                               : "when the move is over",
                   rules->may_turn_back ? " A piece may turn straight back between jumps." : "");
}

static void add_count(dama_text *text, const dama_count_rule *rule)
{
    static const char *const without[] = {
        [DAMA_NO_PROGRESS] = " with no capture and no man moving",
        [DAMA_NO_ADVANCE] = " with no capture and no man advancing",
        [DAMA_NO_CHANGE] = " with no capture and no crowning",
        [DAMA_ENDING_LIMIT] = "",
    };
    if (!rule->reason || rule->limit || rule->reason < DAMA_NO_PROGRESS ||
        rule->reason > DAMA_ENDING_LIMIT)
        return;
    text_add(text, " It is drawn after %d moves each%s", rule->plies / 2, without[rule->reason]);
    int most = rule->against_lone_king.most, fewest = rule->against_lone_king.fewest,
        kings = rule->against_lone_king.kings;
    if (most && kings == most)
        text_add(text, " when a lone king faces %d king%s", most, most == 1 ? "" : "s");
    else if (most && fewest == most)
        text_add(text, " when a lone king faces %d piece%s", most, most == 1 ? "" : "s");
    else if (most)
        text_add(text, " when a lone king faces from %d to %d pieces", fewest ? fewest : 1, most);
    if (kings && kings < most)
        text_add(text, ", at least %d of them crowned", kings);
    text_add(text, ".");
}

static dama_text about_draws(const dama_draw_rules *draws)
{
    dama_text text = { "" };
    if (draws->repetitions)
        text_add(&text, " The game is drawn when a position has stood %d times.",
                 draws->repetitions);
    for (int i = 0; i < DAMA_DRAW_COUNTS; i++)
        add_count(&text, &draws->counts[i]);
    return text;
}

static dama_text about_the_end(const dama_rules *rules)
{
    static const char *const goals[] = {
        [DAMA_GOAL_CAPTURE_ALL] = "A player who cannot move has lost.",
        [DAMA_GOAL_LOSE_ALL] = "A player who cannot move has won.",
        [DAMA_GOAL_FIRST_KING] = "The first king wins, and a player who cannot move has lost.",
    };
    dama_text standard = about_draws(&rules->draws[DAMA_STANDARD]);
    dama_text tournament = about_draws(&rules->draws[DAMA_TOURNAMENT]);
    dama_text text = text_of("%s%s", goals[rules->facts.goal], standard.text);
    if (strcmp(standard.text, tournament.text) != 0)
        text_add(&text, " Under tournament rules instead:%s",
                 tournament.text[0] ? tournament.text : " no draws.");
    return text;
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

const dama_passage *summarise_rules(lua_State *L, const dama_rules *rules, const dama_variant *base)
{
    dama_passage *passages = script_allocate(L, 7 * sizeof *passages), *next = passages;
    *next++ = (dama_passage){ "The board", script_keep(L, about_the_board(&rules->facts).text),
                              rules->facts.start };
    *next++ = (dama_passage){ "Men", script_keep(L, about_men(rules).text) };
    if (rules->facts.goal != DAMA_GOAL_FIRST_KING)
        *next++ = (dama_passage){ "Kings", script_keep(L, about_kings(&rules->facts).text) };
    *next++ = (dama_passage){ "Captures", script_keep(L, about_captures(rules).text) };
    *next++ = (dama_passage){ "Winning and drawing", script_keep(L, about_the_end(rules).text) };
    if (has_hooks(rules))
        *next = (dama_passage){
            "Special rules",
            script_keep(L,
                        text_of("Some further rules come from %s, and are explained in its help.",
                                base->help->title)
                            .text)
        };
    return passages;
}
