/* Squares, moves and positions as people write them. A reader of files scans a move once and may
 * try it on several boards. Each scan returns the place after what it finds at `text`, or NULL. */
#ifndef DAMA_PRIVATE_NOTATION_H
#define DAMA_PRIVATE_NOTATION_H

#include <dama/fen.h>
#include <dama/turn.h>

/* A square as it is written, before any board is known: a number, or a file and a rank. */
typedef struct dama_written_square {
    uint8_t file;   /* from 1; 0 for a numbered square */
    uint8_t number; /* or rank; 0 for the first square of the short form cd4 */
} dama_written_square;

typedef struct dama_written_move {
    int count;
    bool captures; /* by its marks, which can mislead */
    dama_written_square squares[DAMA_MAX_CELLS + 1];
} dama_written_move;

DAMA_PRIVATE const char *dama_square_scan(const char *text, dama_written_square *square);
/* 32-28, 32*23, e3e4, cd4, 13x24x38x16. */
DAMA_PRIVATE const char *dama_move_scan(const char *text, dama_written_move *move);
/* 3228, 914: numbered squares with nothing between them, which could as well be any number. */
DAMA_PRIVATE const char *dama_figures_scan(const char *text, dama_written_move *move);
/* "12.", "12..." or "...". Adds to the count of dots. */
DAMA_PRIVATE const char *dama_move_number_scan(const char *text, size_t *dots);

/* Turns a place in an algebraic board's order, which starts at the bottom, into one counted from
 * the top left, and back. */
static inline int numbering_flip(const dama_topology *topology, int place)
{
    int per_row = topology->width / 2;
    return (topology->height - 1 - place / per_row) * per_row + place % per_row;
}

/* DAMA_NO_CELL if there is no such square. Files use numbers even on an algebraic board, but only
 * if every other square is in play, since for the rest no numbering is agreed. */
static inline int numbered_cell(const dama_topology *topology, int number)
{
    if (number < 1 || number > topology->count)
        return DAMA_NO_CELL;
    if (!topology->algebraic)
        return topology->order[number - 1];
    bool chequered = topology->count == topology->width / 2 * topology->height;
    return chequered ? topology->order[numbering_flip(topology, number - 1)] : DAMA_NO_CELL;
}

/* How the board that letters were written for lies against the variant's own. */
typedef struct dama_facing {
    bool files_reversed, ranks_reversed;
} dama_facing;

/* The board as one side sees it, mirrored if that is what puts `example` in play. */
DAMA_PRIVATE dama_facing dama_facing_for(const dama_topology *topology, dama_side at_bottom,
                                         dama_written_square example);
/* DAMA_NO_CELL if the board has no such square. */
DAMA_PRIVATE int dama_square_place(const dama_topology *topology, dama_facing facing,
                                   dama_written_square square);

/* A written move on a board. */
typedef struct dama_placed_move {
    dama_path path;
    int file; /* of the start, if only that is given; otherwise -1 */
} dama_placed_move;

/* Fails if the board lacks one of the squares. */
DAMA_PRIVATE bool dama_move_place(const dama_topology *topology, dama_facing facing,
                                  const dama_written_square *squares, int count,
                                  dama_placed_move *placed, dama_error *err);

/* Scans and places a text that is all one move or square, as dama_turn_read() takes it.
 * Letters for a numbered board have the `first` mover at the bottom. */
DAMA_PRIVATE bool dama_typed_place(const dama_topology *topology, dama_side first, const char *text,
                                   dama_placed_move *placed, dama_error *err);

/* How a written move can stand for a legal one, best first. */
typedef enum dama_fit {
    DAMA_FIT_WHOLE,   /* every square that the piece lands on */
    DAMA_FIT_ENDS,    /* its ends, and perhaps some of the stops between; or its start alone */
    DAMA_FIT_VICTIMS, /* its start and the pieces that it takes, as the Turkish federation writes */
    DAMA_FIT_NONE
} dama_fit;

DAMA_PRIVATE dama_fit dama_move_fit(const dama_turn *turn, const dama_move *move,
                                    const dama_placed_move *placed);

/* Adds to `matches` the legal moves that fit no worse than `worst`. False if memory runs out. */
DAMA_PRIVATE bool dama_turn_fits(const dama_turn *turn, const dama_placed_move *placed,
                                 dama_fit worst, dama_move_list *matches);

/* The cell of a man that stands where the variant would have crowned it, or DAMA_NO_CELL. */
DAMA_PRIVATE int dama_uncrowned_man(const dama_variant *variant, const dama_position *position);

/* As dama_fen_read(), for a position that a person types: such a man is a fault too. */
DAMA_PRIVATE bool dama_fen_read_typed(const dama_variant *variant, const char *text,
                                      dama_position *position, dama_error *err);

#endif
