/* Which legal moves a written move can stand for. */
#ifndef DAMA_PDN_MATCH_H
#define DAMA_PDN_MATCH_H

#include "lex.h"

#include <dama/turn.h>

/* A reading is tried only if those before it lead nowhere. */
typedef enum reading {
    READ_WHOLE,   /* every square that the piece lands on */
    READ_ENDS,    /* its ends, and perhaps some of the stops between */
    READ_VICTIMS, /* its start and the pieces that it takes, as the Turkish federation writes */
    READ_NONE
} reading;

/* A written move on a board. */
typedef struct placed_move {
    dama_path path;
    int file; /* of the start, if only that is given; otherwise -1 */
} placed_move;

/* `turned` reads a1 as the top right corner. False if the board lacks one of the squares. */
bool move_place(const dama_variant *variant, bool turned, const written_square *squares,
                size_t count, placed_move *placed);

/* For a move that starts in the right place. */
reading move_reading_onward(const dama_turn *turn, const dama_move *move,
                            const placed_move *placed);

/* The first reading by which `placed` is the legal `move`. */
static inline reading move_reading(const dama_turn *turn, const dama_move *move,
                                   const placed_move *placed)
{
    bool starts = placed->file < 0 ? move->from == placed->path.cells[0]
                                   : turn->variant->topology->square[move->from].x == placed->file;
    bool possible =
        move->to == placed->path.cells[placed->path.count - 1] || dama_set_any(move->captured);
    return starts && possible ? move_reading_onward(turn, move, placed) : READ_NONE;
}

#endif
