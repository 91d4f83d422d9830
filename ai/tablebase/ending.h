/* An ending: how many men and kings each side has. One table holds one, for both turns. */
#ifndef DAMA_AI_TABLEBASE_ENDING_H
#define DAMA_AI_TABLEBASE_ENDING_H

#include <dama/private/tablebase.h>

enum {
    ENDING_CODES = DAMA_TABLE_PIECES * DAMA_TABLE_PIECES * DAMA_TABLE_PIECES * DAMA_TABLE_PIECES
};

typedef struct ending {
    int men[2], kings[2]; /* by side */
} ending;

/* White's pieces and then Black's, kings first: "KKvKM". */
typedef struct ending_name {
    char text[DAMA_TABLE_PIECES + 2];
} ending_name;

static inline ending ending_of(const dama_position *position)
{
    ending e;
    for (dama_side side = DAMA_WHITE; side <= DAMA_BLACK; side++) {
        e.men[side] = dama_set_count(dama_men_of(position, side));
        e.kings[side] = dama_set_count(dama_kings_of(position, side));
    }
    return e;
}

static inline void position_add(dama_position *position, dama_side side, bool king, int cell)
{
    position->pieces[side] = dama_set_with(position->pieces[side], cell);
    if (king)
        position->kings = dama_set_with(position->kings, cell);
}

static inline int ending_side(ending e, dama_side side)
{
    return e.men[side] + e.kings[side];
}

static inline int ending_pieces(ending e)
{
    return ending_side(e, DAMA_WHITE) + ending_side(e, DAMA_BLACK);
}

static inline ending ending_swapped(ending e)
{
    return (ending){ { e.men[1], e.men[0] }, { e.kings[1], e.kings[0] } };
}

/* Below ENDING_CODES, for up to DAMA_TABLE_PIECES with some on each side. */
static inline int ending_code(ending e)
{
    return ((e.men[0] * DAMA_TABLE_PIECES + e.men[1]) * DAMA_TABLE_PIECES + e.kings[0]) *
               DAMA_TABLE_PIECES +
           e.kings[1];
}

ending ending_with_code(int code);

ending_name ending_write(ending e);
/* Takes the letters in either case, and each side's in any order. */
bool ending_read(const char *text, ending *e, dama_error *err);

#endif
