/* A variant that uses every part of the module interface, each in a way that changes the game. */
#include <dama/kit.h>

#include <stdio.h>

static uint64_t kings_first(const dama_topology *topology, const dama_position *position,
                            const dama_route *route)
{
    (void)topology;
    return dama_set_has(position->kings, route->from) * DAMA_MAX_CELLS + route->length;
}

static dama_set only_men(const dama_topology *topology, const dama_position *position)
{
    return dama_set_minus(topology->cells, position->kings);
}

static bool halts_behind_a_king(const dama_topology *topology, const dama_position *position,
                                dama_leg leg)
{
    int direction = dama_direction_to(topology, leg.victim, leg.to);
    return !dama_set_has(position->kings, leg.victim) ||
           topology->square[leg.victim].neighbour[direction] == leg.to;
}

static dama_set kings_stay_out(const dama_topology *topology, const dama_position *position,
                               int from, dama_set usual)
{
    dama_set home = topology->far_row[dama_opponent(position->turn)];
    return dama_set_has(position->kings, from) ? dama_set_minus(usual, home) : usual;
}

static const char *misfit(const dama_facts *facts)
{
    return facts->board.height < 5 ? "kings need a row to stay out of" : NULL;
}

static int limit_with_few_pieces(const dama_topology *topology, const dama_position *position)
{
    (void)topology;
    return dama_set_count(dama_occupied(position)) <= 3 ? 2 : 0;
}

static bool is_king_against_king(const dama_variant *variant, const dama_position *position)
{
    (void)variant;
    return dama_set_count(position->kings) == 2 && dama_set_count(dama_occupied(position)) == 2;
}

static const dama_rules rules = {
    .facts = {
        .board = { 8, 8, DAMA_DARK_SQUARES, DAMA_ALGEBRAIC, .stride = 9, .holes = "h4 a5" },
        .start = "B:Wa1-h2:Ba7-h8",
        .goal = DAMA_GOAL_CAPTURE_ALL,
        .man = { .moves = DAMA_FORWARD_DIAGONAL, .captures = DAMA_DIAGONAL },
        .king = { .moves = DAMA_DIAGONAL, .captures = DAMA_DIAGONAL },
        .king_range = DAMA_LONG,
        .removal = DAMA_REMOVE_AT_ONCE,
        .bottom = DAMA_BLACK,
    },
    .promotion = DAMA_CROWN_AND_GO_ON,
    .may_turn_back = true,
    .draws = {
        [DAMA_STANDARD] = { .counts = { { DAMA_NO_PROGRESS, 40 } } },
        [DAMA_TOURNAMENT] = { .repetitions = 3,
                              .counts = { { DAMA_NO_CHANGE, 60 },
                                          { DAMA_NO_ADVANCE, 20, { 3, 5, 1 } },
                                          { DAMA_ENDING_LIMIT, .limit = limit_with_few_pieces } },
                              .is_dead = is_king_against_king },
    },
    .hooks = { kings_first, only_men, halts_behind_a_king, kings_stay_out, misfit },
};

#define DAMA_KIT_RULES rules
#include <dama/kit/module.h>

/* The word is the cell on which the last move ended if it captured, plus one. */
static uint64_t next_word(const dama_variant *variant, const dama_position *before,
                          const dama_move *move)
{
    (void)variant;
    (void)before;
    return dama_set_any(move->captured) ? move->to + 1U : 0;
}

static bool read_word(const dama_variant *variant, const char *field, dama_position *position,
                      dama_error *err)
{
    if (*field++ != 'x')
        return dama_fail(err, "the last field starts with x");
    int cell = dama_square_read(variant->topology, &field, err);
    position->word = (uint64_t)cell + 1;
    return cell != DAMA_NO_CELL;
}

static void write_word(const dama_variant *variant, const dama_position *position, char field[64])
{
    snprintf(field, 64, "x%s", variant->topology->square[position->word - 1].name);
}

static const dama_passage in_english[] = {
    { "The game", "Kings capture first.", "W:WKa1:Bc3", "a1:d4" },
    { 0 },
};
static const dama_passage in_turkish[] = { { .text = "Önce damalar alır." }, { 0 } };

static const dama_help help[] = {
    { "en", "Heirloom", in_english, "a king captures first", "a king may not go home" },
    { "tr", "Yadigâr", in_turkish },
    { 0 },
};

static const dama_known_perft perfts[] = {
    { NULL, 7, 1436157 },
    { "W:WKc3,Kg1,b2,e3,f2:BKd6,Kh8,b6,e5,g7", 6, 14135 },
    { 0 },
};

const dama_variant dama_module = {
    DAMA_KIT_VARIANT,
    .name = "heirloom",
    .aliases = (const char *const[]){ "keepsake", NULL },
    .game_type = "99,B,8,8,A3,0",
    .capture_mark = ':',
    .result_style = DAMA_TWO_POINTS,
    .help = help,
    .perfts = perfts,
    .next_word = next_word,
    .read_word = read_word,
    .write_word = write_word,
};
