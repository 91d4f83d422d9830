/* Spanish draughts: flying kings, men that only capture forwards, and kings taken for choice. */
#include "translations.h"

#include <dama/kit.h>

static uint64_t most_pieces_then_kings(const dama_topology *topology, const dama_position *position,
                                       const dama_route *route)
{
    (void)topology;
    uint64_t rank = (uint64_t)route->length << 8;
    for (int i = 0; i < route->length; i++)
        rank += dama_set_has(position->kings, route->legs[i].victim);
    return rank;
}

/* Three kings are on the clock once one of them holds the long diagonal. */
static int limit_with_long_diagonal(const dama_topology *topology, const dama_position *position)
{
    dama_set three =
        position
            ->pieces[dama_set_count(position->pieces[DAMA_WHITE]) == 1 ? DAMA_BLACK : DAMA_WHITE];
    while (topology->width == topology->height && dama_set_any(three)) {
        const dama_square *square = &topology->square[dama_set_pop(&three)];
        if (square->x == square->y || square->x + square->y == topology->width - 1)
            return 24;
    }
    return 0;
}

static const dama_rules rules = {
    .facts = {
        .board = { 8, 8, DAMA_LIGHT_SQUARES, DAMA_NUMBERS_FROM_BOTTOM },
        .start = "W:W1-12:B21-32",
        .man = { .moves = DAMA_FORWARD_DIAGONAL, .captures = DAMA_FORWARD_DIAGONAL },
        .king = { .moves = DAMA_DIAGONAL, .captures = DAMA_DIAGONAL },
        .king_range = DAMA_LONG,
    },
    .promotion = DAMA_CROWN_AND_STOP,
    .draws = DAMA_UNDER_BOTH(.repetitions = 3, .counts = {
        { DAMA_NO_CHANGE, 40 },
        { DAMA_ENDING_LIMIT, .against_lone_king = { 3, 3, .kings = 3 },
          .limit = limit_with_long_diagonal },
    }),
    .hooks = { .rank = most_pieces_then_kings },
};

#define DAMA_KIT_RULES rules
#include <dama/kit/module.h>

static const dama_passage how_to_play[] = {
    { "The board",
      "Twelve men a side play on an 8x8 board, with square 1 in White's right-hand corner. White "
      "opens.",
      "W:W1-12:B21-32" },
    { "Men and kings",
      "A man steps and captures diagonally forward only. It is crowned on the last row, where its "
      "move ends. A king slides along a diagonal and captures from any distance. Victims are "
      "lifted when the move is over.",
      "W:WK1:B19,29", "1x28" },
    { "Which capture", "Capturing is compulsory. Take the most pieces, and if that is equal, the "
                       "most kings. It does not matter which of your pieces does it." },
    { "Winning and drawing",
      "A player who cannot move has lost. The game is drawn when a position stands for the third "
      "time, and after 20 moves each with no capture and no crowning. Three kings, one of them on "
      "the long diagonal, have 12 moves to catch a lone king." },
    { "Strategy", "Men cannot hit back at a king behind them, so the first king can sweep the "
                  "board. It is often right to give up a man or two to make one." },
    { "Other names", "Portuguese draughts is played by the same rules." },
    { 0 },
};

static const dama_help help[] = {
    { "en", "Spanish draughts", how_to_play,
      .outranked = "you must take the most pieces, and if that is equal, the most kings" },
    { "pt", "Damas espanholas", in_portuguese,
      .outranked =
          "é obrigatório tomar o maior número de peças e, se for igual, o maior número de damas" },
    { 0 },
};

const dama_variant dama_module = {
    DAMA_KIT_VARIANT,
    .name = "spanish",
    .game_type = "24,W,8,8,N1,1",
    .perfts = (const dama_known_perft[]){ { NULL, 8, 828783 }, { NULL, 11, 81383200 }, { 0 } },
    .help = help,
};
