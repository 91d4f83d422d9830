/* Italian draughts: men cannot take kings, and four tests decide which capture is owed. */
#include <dama/kit.h>

enum {
    ORDERED_VICTIMS = 40 /* more than any board has room for */
};

static dama_set only_men(const dama_topology *topology, const dama_position *position)
{
    return dama_set_minus(topology->cells, position->kings);
}

/* The most pieces; then by a king; then the most kings; then the kings met earliest. */
static uint64_t four_tests(const dama_topology *topology, const dama_position *position,
                           const dama_route *route)
{
    (void)topology;
    uint64_t kings = 0, order = 0;
    for (int i = 0; i < route->length; i++) {
        uint64_t is_king = dama_set_has(position->kings, route->legs[i].victim);
        kings += is_king;
        order |= i < ORDERED_VICTIMS ? is_king << (ORDERED_VICTIMS - 1 - i) : 0;
    }
    uint64_t by_king = dama_set_has(position->kings, route->from);
    return ((uint64_t)route->length << 9 | by_king << 8 | kings) << ORDERED_VICTIMS | order;
}

static const dama_rules rules = {
    .facts = {
        .board = { 8, 8, DAMA_LIGHT_SQUARES, DAMA_NUMBERS_FROM_TOP },
        .start = "W:W21-32:B1-12",
        .man = { .moves = DAMA_FORWARD_DIAGONAL, .captures = DAMA_FORWARD_DIAGONAL },
        .king = { .moves = DAMA_DIAGONAL, .captures = DAMA_DIAGONAL },
        .king_range = DAMA_SHORT,
    },
    .promotion = DAMA_CROWN_AND_STOP,
    .draws = DAMA_UNDER_BOTH(.repetitions = 4, .counts = { { DAMA_NO_PROGRESS, 80 } }),
    .hooks = { .rank = four_tests, .prey_of_men = only_men },
};

#define DAMA_KIT_RULES rules
#include <dama/kit/module.h>

static const dama_passage how_to_play[] = {
    { "The board",
      "Twelve men a side play on an 8x8 board that is turned so that each player has a playing "
      "square in the right-hand corner. White opens.",
      "W:W21-32:B1-12" },
    { "Men and kings",
      "A man steps and captures diagonally forward, and may never capture a king. It is crowned on "
      "the last row, where its move ends. A king steps and jumps one square at a time in all four "
      "diagonal directions.",
      "W:W22:BK18,19", "22x15" },
    { "Which capture", "Capturing is compulsory, and you seldom have a choice. Take the most "
                       "pieces. If that is equal, capture with a king rather than a man; then take "
                       "the most kings; then take the route that meets a king first." },
    { "Winning and drawing",
      "A player who cannot move has lost. The game is drawn when a position stands for the fourth "
      "time, or after 40 moves each with no capture and no man moving." },
    { "Strategy", "A king can walk among enemy men in perfect safety, so the first one is worth "
                  "more than in checkers. The strict order of captures means that you can "
                  "calculate a sacrifice to its very end." },
    { 0 },
};

static const dama_help help[] = {
    { "en", "Italian draughts", how_to_play,
      .outranked = "you must take the most pieces; if equal, with a king; then the most kings; "
                   "then a king first",
      .restricted = "a man cannot capture a king" },
    { 0 },
};

const dama_variant dama_module = {
    DAMA_KIT_VARIANT,
    .name = "italian",
    .game_type = "22,W,8,8,N2,1",
    .perfts = (const dama_known_perft[]){ { NULL, 8, 828783 }, { NULL, 11, 81647058 }, { 0 } },
    .help = help,
};
