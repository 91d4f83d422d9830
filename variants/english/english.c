/* English draughts, or checkers: men never capture backwards, and kings only step. */
#include <dama/kit.h>

static const dama_rules rules = {
    .facts = {
        .board = { 8, 8, DAMA_DARK_SQUARES, DAMA_NUMBERS_FROM_TOP },
        .start = "B:W21-32:B1-12",
        .man = { .moves = DAMA_FORWARD_DIAGONAL, .captures = DAMA_FORWARD_DIAGONAL },
        .king = { .moves = DAMA_DIAGONAL, .captures = DAMA_DIAGONAL },
        .king_range = DAMA_SHORT,
    },
    .precedence = DAMA_FREE_CHOICE,
    .promotion = DAMA_CROWN_AND_STOP,
    .draws = DAMA_UNDER_BOTH(.repetitions = 3, .counts = { { DAMA_NO_PROGRESS, 80 } }),
};

#define DAMA_KIT_RULES rules
#include <dama/kit/module.h>

static const dama_passage how_to_play[] = {
    { "The board", "Twelve men a side stand on the dark squares of an 8x8 board. Black opens.",
      "B:W21-32:B1-12" },
    { "Men",
      "A man steps diagonally forward, and captures the same way by hopping over a neighbouring "
      "enemy. If you can capture you must, and you must go on jumping while you can, but you may "
      "pick any capture, however short.",
      "W:W23:B19,11,4", "23x7" },
    { "Kings",
      "A man that reaches the last row is crowned, and its move ends there. A king steps and jumps "
      "just as a man does, but backwards as well.",
      "W:WK14:B18,19,4", "14x16" },
    { "Winning and drawing",
      "A player who cannot move has lost. The game is drawn when a position stands for the third "
      "time, or after 40 moves each with no capture and no man moving." },
    { "Strategy",
      "Hold your back row as long as you can, since it denies your opponent a king. One extra man "
      "usually wins: exchange down until it tells. A lone king is safest in a double corner." },
    { "Other names", "In North America it is checkers. Italian draughts is its nearest relative." },
    { 0 },
};

static const dama_help help[] = {
    { "en", "English draughts", how_to_play },
    { 0 },
};

const dama_variant dama_module = {
    DAMA_KIT_VARIANT,
    .name = "english",
    .aliases = (const char *const[]){ "checkers", "american", NULL },
    .game_type = "21,B,8,8,N1,0",
    .perfts = (const dama_known_perft[]){ { NULL, 7, 179740 }, { NULL, 11, 85242128 }, { 0 } },
    .help = help,
};
