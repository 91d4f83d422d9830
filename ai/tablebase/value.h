/* What a table says of a position: one signed byte, and the greater the better for the mover.
 *
 * Its sign is the result if no count could draw the game. A win or loss also has a distance: the
 * plies to the end of the game or to the next conversion, a move that cannot be undone and that
 * restarts every count. The winner who shortens it with each move never repeats a position. */
#ifndef DAMA_AI_TABLEBASE_VALUE_H
#define DAMA_AI_TABLEBASE_VALUE_H

#include <dama/outcome.h>

#include <limits.h>
#include <stdlib.h>

enum {
    VALUE_UNKNOWN = INT8_MIN,
    VALUE_DRAW = 0,
    VALUE_UNPROVEN = 1,  /* a win that a count may cut off, now or after some conversion */
    VALUE_WON = INT8_MAX /* a game that is won already; each ply of distance takes off 1 */
};

static inline int value_distance(int value)
{
    return VALUE_WON - abs(value);
}

static inline int value_sign(int value)
{
    return (value > 0) - (value < 0);
}

/* The value of a move, from that of the position after it. */
static inline int value_of_move(int after, bool converts)
{
    if (converts && abs(after) > VALUE_UNPROVEN)
        return -value_sign(after) * (VALUE_WON - 1);
    return -after + (after > VALUE_UNPROVEN) - (after < -VALUE_UNPROVEN);
}

static inline int value_of_result(dama_result result, dama_side turn)
{
    if (result != DAMA_WHITE_WINS && result != DAMA_BLACK_WINS)
        return VALUE_DRAW;
    return (result == DAMA_WHITE_WINS) == (turn == DAMA_WHITE) ? VALUE_WON : -VALUE_WON;
}

/* Until a count draws the game. */
static inline int plies_left(dama_outcome standing)
{
    return standing.limit ? standing.limit - standing.count : INT_MAX;
}

/* Whether the result holds with only so many plies to convert in. A count can only bring about
 * more draws, so a draw always does. */
static inline bool value_holds(int value, int plies)
{
    return value == VALUE_DRAW || (value != VALUE_UNKNOWN && abs(value) > VALUE_UNPROVEN &&
                                   value_distance(value) <= plies);
}

#endif
