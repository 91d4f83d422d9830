/* A board as a frontend draws it. */
#ifndef DAMA_SESSION_BOARD_H
#define DAMA_SESSION_BOARD_H

#include "entry.h"

#include "shared/tree/notes.h"

#include <jansson.h>

typedef enum board_mark {
    MARK_GHOST, /* a piece that has been jumped, and stays until the move ends */
    MARK_MUST_CAPTURE,
    MARK_CAUSE,  /* of a refusal */
    MARK_CHOSEN, /* tapped so far */
    MARK_END,    /* these two may be tapped next */
    MARK_STOP,
    MARK_FROM, /* these three are of the last move */
    MARK_TO,
    MARK_VICTIM,
    MARKS
} board_mark;

typedef struct board {
    const dama_variant *variant;
    dama_position position;
    dama_side bottom;
    dama_set marks[MARKS];
    dama_route arrow;
    const notes *drawn; /* whose arrows and circles are shown, or NULL */
} board;

void board_mark_move(board *b, const dama_move *move);
/* Takes the piece in hand as far as the taps have led it. */
void board_mark_entry(board *b, const entry *e);

/* An editor's two changes. They forget the variant's word, which describes moves that no longer
 * led here, but not the pieces in columns, and fail if there is no room for those. */

/* Puts `piece` in place of the one on top, or takes that off if it is the same. */
bool board_toggle(board *b, int cell, dama_piece piece, dama_error *err);
/* What stood on `to` is lost, or where there are columns is buried. */
bool board_carry(board *b, int from, int to, dama_error *err);

/* How many of the other side's pieces lie in the columns of `side`. */
int board_prisoners(const board *b, dama_side side);

/* The caller releases these. */
json_t *board_view(const board *b);
/* A piece going along `route` from this board, of which so many legs have been shown already. */
json_t *board_motion(const board *b, const dama_route *route, int seen);

#endif
