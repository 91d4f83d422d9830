/* Russian draughts: any capture may be chosen, and a man is crowned in the middle of one. */
#include "translations.h"

#include <dama/kit.h>

static bool is_on_long_diagonal(const dama_topology *topology, int cell)
{
    return topology->width == topology->height &&
           topology->square[cell].x == topology->square[cell].y;
}

/* The side with less, which is the lone king's if there is one. */
static dama_side weaker_side(const dama_position *position)
{
    return dama_set_count(position->pieces[DAMA_WHITE]) <
                   dama_set_count(position->pieces[DAMA_BLACK])
               ? DAMA_WHITE
               : DAMA_BLACK;
}

/* While both sides have a king, something must be captured or crowned in time. */
static int limit_without_change(const dama_topology *topology, const dama_position *position)
{
    (void)topology;
    dama_side weak = weaker_side(position), strong = dama_opponent(weak);
    if (!dama_set_any(dama_kings_of(position, weak)) ||
        !dama_set_any(dama_kings_of(position, strong)))
        return 0;
    if (dama_set_count(position->pieces[weak]) == 1 &&
        dama_set_count(dama_kings_of(position, strong)) >= 3)
        return 30;
    int pieces = dama_set_count(dama_occupied(position));
    return pieces < 4 || pieces > 7 ? 0 : pieces < 6 ? 60 : 120;
}

/* Two pieces cannot catch a lone king, and nor can three while it holds the long diagonal. */
static int limit_against_lone_king(const dama_topology *topology, const dama_position *position)
{
    int lone_king = dama_set_first(position->pieces[weaker_side(position)]);
    return dama_set_count(dama_occupied(position)) < 4 || is_on_long_diagonal(topology, lone_king)
               ? 10
               : 0;
}

static const dama_rules rules = {
    .facts = {
        .board = { 8, 8, DAMA_DARK_SQUARES, DAMA_ALGEBRAIC },
        .start = "W:Wa1-g3:Bb6-h8",
        .man = { .moves = DAMA_FORWARD_DIAGONAL, .captures = DAMA_DIAGONAL },
        .king = { .moves = DAMA_DIAGONAL, .captures = DAMA_DIAGONAL },
        .king_range = DAMA_LONG,
    },
    .precedence = DAMA_FREE_CHOICE,
    .promotion = DAMA_CROWN_AND_GO_ON,
    .draws = DAMA_UNDER_BOTH(.repetitions = 3, .counts = {
        { DAMA_NO_PROGRESS, 30 },
        { DAMA_NO_CHANGE, .limit = limit_without_change },
        { DAMA_ENDING_LIMIT, .against_lone_king = { .most = 3, .kings = 1 },
          .limit = limit_against_lone_king },
    }),
};

#define DAMA_KIT_RULES rules
#include <dama/kit/module.h>

static const dama_passage how_to_play[] = {
    { "The board", "Twelve men a side stand on the dark squares of an 8x8 board. White opens.",
      "W:Wa1-g3:Bb6-h8" },
    { "Moves and captures",
      "A man steps diagonally forward, and captures forwards or backwards. A king slides along a "
      "diagonal and captures from any distance. Capturing is compulsory and must be carried to its "
      "end, but you may choose any capture. A king that can jump again from some landing square "
      "must use such a square. Victims are lifted when the move is over.",
      "W:WKa1:Bc3,f4", "a1xg3" },
    { "Crowning",
      "A man is crowned the moment that it touches the last row, and if it is capturing, it "
      "carries on as a king in the same move.",
      "W:Wb6:Bc7,g5,a7", "b6xh4" },
    { "Winning and drawing",
      "A player who cannot move has lost. The game is drawn when a position stands for the third "
      "time, and after 15 moves each by kings alone with no capture. If both sides have a king and "
      "nothing is captured or crowned, it is drawn after 30 moves with four or five pieces on the "
      "board, and 60 with six or seven. Three or more kings have 15 moves to catch a lone king. "
      "Five moves are all that two pieces get, or three while the lone king holds the long "
      "diagonal." },
    { "Strategy",
      "The board is small and the pieces are quick, so one careless move often loses to a shot "
      "that ends on the last row. In the ending, whoever holds the long diagonal holds the game." },
    { "Other names", "It is shashki in Russian. Pool checkers differs only in how men are crowned, "
                     "and Brazilian draughts also makes you take the most." },
    { 0 },
};

static const dama_help help[] = {
    { "en", "Russian draughts", how_to_play },
    { "ru", "Русские шашки", in_russian },
    { 0 },
};

const dama_variant dama_module = {
    DAMA_KIT_VARIANT,
    .name = "russian",
    .aliases = (const char *const[]){ "shashki", NULL },
    .game_type = "25,W,8,8,A0,0",
    .capture_mark = ':',
    .perfts = (const dama_known_perft[]){ { NULL, 8, 929899 }, { NULL, 11, 110917189 }, { 0 } },
    .help = help,
};
