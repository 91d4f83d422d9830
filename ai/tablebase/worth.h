/* What a table says of a position: one signed byte, and the greater the better for the mover.
 *
 * Its sign is the result if no count could draw the game. A win or loss also has a distance: the
 * plies to the end of the game or to the next conversion, a move that cannot be undone and that
 * restarts every count. The winner who shortens it with each move never repeats a position. */
#ifndef DAMA_AI_TABLEBASE_WORTH_H
#define DAMA_AI_TABLEBASE_WORTH_H

#include <dama/outcome.h>

#include <limits.h>
#include <stdlib.h>

enum {
    WORTH_UNKNOWN = INT8_MIN,
    WORTH_DRAW = 0,
    WORTH_FAR = 1,        /* a win that a count may cut off, now or after some conversion */
    WORTH_OVER = INT8_MAX /* a game that is won already; each ply of distance is worth 1 less */
};

static inline int worth_distance(int worth)
{
    return WORTH_OVER - abs(worth);
}

static inline int worth_sign(int worth)
{
    return (worth > 0) - (worth < 0);
}

/* The worth of a move, from that of the position after it. */
static inline int worth_of_move(int after, bool converts)
{
    if (converts && abs(after) > WORTH_FAR)
        return -worth_sign(after) * (WORTH_OVER - 1);
    return -after + (after > WORTH_FAR) - (after < -WORTH_FAR);
}

static inline int worth_of_result(dama_result result, dama_side turn)
{
    if (result != DAMA_WHITE_WINS && result != DAMA_BLACK_WINS)
        return WORTH_DRAW;
    return (result == DAMA_WHITE_WINS) == (turn == DAMA_WHITE) ? WORTH_OVER : -WORTH_OVER;
}

/* Until a count draws the game. */
static inline int plies_left(dama_outcome standing)
{
    return standing.limit ? standing.limit - standing.count : INT_MAX;
}

/* Whether the result holds with only so many plies to convert in. A count can only bring about
 * more draws, so a draw always does. */
static inline bool worth_holds(int worth, int plies)
{
    return worth == WORTH_DRAW ||
           (worth != WORTH_UNKNOWN && abs(worth) > WORTH_FAR && worth_distance(worth) <= plies);
}

#endif
