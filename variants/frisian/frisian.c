/* Frisian draughts: captures in eight directions, chosen by value, and a limit on king moves. */
#include "translations.h"

#include <dama/kit.h>

#include <stdio.h>
#include <string.h>

enum {
    MAN_VALUE = 100,
    KING_VALUE = 199, /* so that n kings lie between 2n - 1 men and 2n men */
    MOST_KING_MOVES = 3
};

/* The quiet moves that one king has made in a row. The position's word holds one for each side. */
typedef struct streak {
    int cell, moves;
} streak;

static streak streak_of(const dama_position *position, dama_side side)
{
    uint64_t bits = position->word >> 16 * side;
    return (streak){ (int)(bits & 0xff), (int)(bits >> 8 & 0xff) };
}

static uint64_t word_of(dama_side side, streak s)
{
    return s.moves ? (uint64_t)(s.cell | s.moves << 8) << 16 * side : 0;
}

static uint64_t next_word(const dama_variant *variant, const dama_position *before,
                          const dama_move *move)
{
    (void)variant;
    dama_side us = before->turn, them = dama_opponent(us);
    streak ours = streak_of(before, us), theirs = streak_of(before, them);

    bool counts = dama_set_has(before->kings, move->from) && !dama_set_any(move->captured) &&
                  dama_set_any(dama_men_of(before, us));
    ours = (streak){ move->to, !counts ? 0 : ours.cell == move->from ? ours.moves + 1 : 1 };
    if (dama_set_has(move->captured, theirs.cell) ||
        !dama_set_any(dama_set_minus(dama_men_of(before, them), move->captured)))
        theirs.moves = 0;
    return word_of(us, ours) | word_of(them, theirs);
}

static size_t list_words(const dama_variant *variant, const dama_position *position,
                         uint64_t words[DAMA_MAX_WORDS])
{
    (void)variant;
    size_t count = 1;
    words[0] = 0;
    for (dama_side side = DAMA_WHITE; side <= DAMA_BLACK; side++) {
        size_t without = dama_set_any(dama_men_of(position, side)) ? count : 0;
        for (dama_set kings = dama_kings_of(position, side); dama_set_any(kings);)
            for (streak s = { dama_set_pop(&kings), 1 }; s.moves <= MOST_KING_MOVES; s.moves++)
                for (size_t i = 0; i < without; i++)
                    words[count++] = words[i] | word_of(side, s);
    }
    return count;
}

/* As the last field of a FEN: W28+2,B5+1 */
static void write_word(const dama_variant *variant, const dama_position *position, char field[64])
{
    int used = 0;
    for (dama_side side = DAMA_WHITE; side <= DAMA_BLACK; side++) {
        streak s = streak_of(position, side);
        if (s.moves)
            used += snprintf(field + used, 32, "%s%c%s+%d", used ? "," : "", "WB"[side],
                             variant -> topology -> square[s.cell].name, s.moves);
    }
}

/* As lidraughts counts, for Black and then White: +0+0, or +1+228 with the king's square. A count
 * without a square can only be given to a side's one king. */
static bool read_site_word(const dama_variant *variant, const char *field, dama_position *position)
{
    for (int i = 0; i < 2; i++) {
        dama_side side = i ? DAMA_WHITE : DAMA_BLACK;
        dama_set kings = dama_kings_of(position, side);
        if (field[0] != '+' || field[1] < '0' || field[1] > '0' + MOST_KING_MOVES)
            return false;
        streak s = { dama_set_count(kings) == 1 ? dama_set_first(kings) : DAMA_NO_CELL,
                     field[1] - '0' };
        field += 2;
        if (*field && *field != '+')
            s.cell = dama_square_read(variant->topology, &field, NULL);
        if (s.cell != DAMA_NO_CELL && dama_set_has(kings, s.cell) &&
            dama_set_any(dama_men_of(position, side)))
            position->word |= word_of(side, s);
    }
    return !*field;
}

static bool read_word(const dama_variant *variant, const char *field, dama_position *position,
                      dama_error *err)
{
    if (*field == '+' && read_site_word(variant, field, position))
        return true;
    while (*field) {
        dama_side side = strchr("Bb", *field) ? DAMA_BLACK : DAMA_WHITE;
        int cell = strchr("WwBb", *field++) ? dama_square_read(variant->topology, &field, NULL)
                                            : DAMA_NO_CELL;
        if (cell == DAMA_NO_CELL || field[0] != '+' || field[1] < '1' ||
            field[1] > '0' + MOST_KING_MOVES || (field[2] && field[2] != ',') ||
            streak_of(position, side).moves)
            return dama_fail(err, "the last field counts a king's moves, from 1 to 3: W28+2,B5+1");
        if (!dama_set_has(dama_kings_of(position, side), cell) ||
            !dama_set_any(dama_men_of(position, side)))
            return dama_fail(
                err, "moves are counted on %s, which needs a king there whose side has a man",
                variant->topology->square[cell].name);
        position->word |= word_of(side, (streak){ cell, field[1] - '0' });
        field += field[2] ? 3 : 2;
    }
    return true;
}

static dama_set unless_it_must_rest(const dama_topology *topology, const dama_position *position,
                                    int from, dama_set usual)
{
    (void)topology;
    streak s = streak_of(position, position->turn);
    return s.moves == MOST_KING_MOVES && s.cell == from ? DAMA_EMPTY_SET : usual;
}

static uint64_t value_then_by_king(const dama_topology *topology, const dama_position *position,
                                   const dama_route *route)
{
    (void)topology;
    uint64_t value = 0;
    for (int i = 0; i < route->length; i++)
        value += dama_set_has(position->kings, route->legs[i].victim) ? KING_VALUE : MAN_VALUE;
    return 2 * value + dama_set_has(position->kings, route->from);
}

static const dama_rules rules = {
    .facts = {
        .board = { 10, 10, DAMA_DARK_SQUARES, DAMA_NUMBERS_FROM_TOP },
        .start = "W:W31-50:B1-20",
        .man = { .moves = DAMA_FORWARD_DIAGONAL, .captures = DAMA_ANY_DIRECTION },
        .king = { .moves = DAMA_DIAGONAL, .captures = DAMA_ANY_DIRECTION },
        .king_range = DAMA_LONG,
    },
    .draws = DAMA_UNDER_BOTH(.counts = {
        { DAMA_ENDING_LIMIT, 14, .against_lone_king = { 2, 2, .kings = 2 } },
        { DAMA_ENDING_LIMIT, 4, .against_lone_king = { 1, 1, .kings = 1 } },
    }),
    .hooks = { .rank = value_then_by_king, .quiet_targets = unless_it_must_rest },
};

#define DAMA_KIT_RULES rules
#include <dama/kit/module.h>

static const dama_passage how_to_play[] = {
    { "The board",
      "The board, the start and the quiet moves are those of International draughts: men step "
      "diagonally forward, and kings slide along diagonals.",
      "W:W31-50:B1-20" },
    { "Captures",
      "Men and kings capture in eight directions: along the diagonals, and along rows and columns "
      "too. There only the dark squares count, so a man jumps a piece two squares away and lands "
      "four away. Victims are lifted when the move is over.",
      "W:W36:B26,17,5", "36x18" },
    { "Which capture",
      "You must take the greatest value. A king is worth just under two men, so it beats one man, "
      "and two men beat it. At equal value, a king must do the capturing." },
    { "The king limit",
      "While you still have a man, the same king may make only three quiet moves in a row. It may "
      "still capture. A capture, or a move by another of your pieces, starts the count again." },
    { "Winning and drawing",
      "A player who cannot move has lost. Two kings have 7 moves to catch a lone king, and king "
      "against king is drawn after 2 moves each. Repeating a position is no draw." },
    { "Strategy",
      "Every piece is open to attack from twice as many sides, so contact comes early. Check the "
      "rows and columns before each move: that is where players of other variants get caught." },
    { 0 },
};

static const dama_help help[] = {
    { "en", "Frisian draughts", how_to_play,
      .outranked = "you must take the greatest value, a king being just under two men, and with a "
                   "king if that is equal",
      .restricted = "a king may make only three quiet moves in a row while you have a man" },
    { "nl", "Fries dammen", in_dutch,
      .outranked = "je moet de hoogste waarde slaan, waarbij een dam iets minder telt dan twee "
                   "schijven, en bij gelijke waarde met een dam",
      .restricted = "zolang je een schijf hebt, mag een dam maar drie zetten achter elkaar doen "
                    "zonder te slaan" },
    { 0 },
};

const dama_variant dama_module = {
    DAMA_KIT_VARIANT,
    .name = "frisian",
    .game_type = "40,W,10,10,N2,0",
    .next_word = next_word,
    .read_word = read_word,
    .write_word = write_word,
    .list_words = list_words,
    .perfts = (const dama_known_perft[]){ { NULL, 7, 540126 }, { NULL, 10, 85817725 }, { 0 } },
    .help = help,
};
