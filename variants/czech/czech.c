/* Czech draughts: any capture may be chosen, unless a king has one. */
#include <dama/kit.h>

static uint64_t king_before_man(const dama_topology *topology, const dama_position *position,
                                const dama_route *route)
{
    (void)topology;
    return dama_set_has(position->kings, route->from);
}

static const dama_rules rules = {
    .facts = {
        .board = { 8, 8, DAMA_DARK_SQUARES, DAMA_ALGEBRAIC },
        .start = "W:Wa1-g3:Bb6-h8",
        .man = { .moves = DAMA_FORWARD_DIAGONAL, .captures = DAMA_FORWARD_DIAGONAL },
        .king = { .moves = DAMA_DIAGONAL, .captures = DAMA_DIAGONAL },
        .king_range = DAMA_LONG,
    },
    .promotion = DAMA_CROWN_AND_STOP,
    .draws = DAMA_UNDER_BOTH(.repetitions = 3, .counts = { { DAMA_NO_PROGRESS, 30 } }),
    .hooks = { .rank = king_before_man },
};

#define DAMA_KIT_RULES rules
#include <dama/kit/module.h>

static const dama_passage how_to_play[] = {
    { "The board", "Twelve men a side stand on the dark squares of an 8x8 board. White opens.",
      "W:Wa1-g3:Bb6-h8" },
    { "Men and kings", "A man steps and captures diagonally forward only. It is crowned on the "
                       "last row, where its move ends. A king slides along a diagonal and captures "
                       "from any distance. Victims are lifted when the move is over." },
    { "Which capture",
      "Capturing is compulsory and must be carried to its end. If a king can capture, no man may, "
      "however many pieces the man would take. Otherwise the choice is yours.",
      "W:WKh2,a3:Bb4,d6,c7,g3", "h2xf4" },
    { "Winning and drawing",
      "A player who cannot move has lost. The game is drawn when a position stands for the third "
      "time, or after 15 moves each with no capture and no man moving." },
    { "Strategy", "A king's duty to capture first is its weakness: offer it a man, and it has to "
                  "come where you want it." },
    { 0 },
};

static const dama_help help[] = {
    { "en", "Czech draughts", how_to_play,
      .outranked = "a king must capture before a man, and must go on while it can" },
    { 0 },
};

const dama_variant dama_module = {
    DAMA_KIT_VARIANT,
    .name = "czech",
    .game_type = "29,W,8,8,A0,0",
    .perfts = (const dama_known_perft[]){ { NULL, 8, 845931 }, { NULL, 11, 84967210 }, { 0 } },
    .help = help,
};
