/* Killer draughts: International, but a king that takes a king last must stop right behind it. */
#include "translations.h"

#include <dama/kit.h>

static bool halts_behind_a_king(const dama_topology *topology, const dama_position *position,
                                dama_leg leg)
{
    return !dama_set_has(position->kings, leg.victim) ||
           topology->square[leg.victim]
                   .neighbour[dama_direction_to(topology, leg.victim, leg.to)] == leg.to;
}

static const dama_rules rules = {
    .facts = {
        .board = { 10, 10, DAMA_DARK_SQUARES, DAMA_NUMBERS_FROM_TOP },
        .start = "W:W31-50:B1-20",
        .man = { .moves = DAMA_FORWARD_DIAGONAL, .captures = DAMA_DIAGONAL },
        .king = { .moves = DAMA_DIAGONAL, .captures = DAMA_DIAGONAL },
        .king_range = DAMA_LONG,
    },
    .draws = DAMA_UNDER_BOTH(.repetitions = 3, .counts = { { DAMA_NO_PROGRESS, 50 } }),
    .hooks = { .may_end = halts_behind_a_king },
};

#define DAMA_KIT_RULES rules
#include <dama/kit/module.h>

static const dama_passage how_to_play[] = {
    { "The game",
      "It is International draughts with one change, made to cut down draws. Twenty men a side "
      "play on a 10x10 board; men capture forwards and backwards, kings fly, and you must take the "
      "most pieces.",
      "W:W31-50:B1-20" },
    { "The killer rule",
      "When the last piece that a king takes is itself a king, it must stop on the square right "
      "behind it. Earlier landings in the same move are free.",
      "W:WK46:BK28,45", "46x23" },
    { "Winning and drawing",
      "A player who cannot move has lost. The game is drawn when a position stands for the third "
      "time, or after 25 moves each by kings alone with no capture." },
    { "Strategy", "You know where an enemy king will land after taking yours, so two kings can "
                  "trap one. A lead that would only draw in International is worth playing out." },
    { 0 },
};

static const dama_help help[] = {
    { "en", "Killer draughts", how_to_play,
      .restricted = "a king that takes a king last must stop right behind it" },
    { "nl", "Killerdammen", in_dutch,
      .restricted = "een dam die als laatste een dam slaat, moet direct erachter stoppen" },
    { 0 },
};

const dama_variant dama_module = {
    DAMA_KIT_VARIANT,
    .name = "killer",
    .result_style = DAMA_TWO_POINTS,
    .perfts =
        (const dama_known_perft[]){
            { "B:W6,9,10,11,20,21,22,23,30,K31,33,37,41,42,43,44,46:BK17,K24", 6, 573965 },
            { NULL, 9, 41022423 },
            { 0 } },
    .help = help,
};
