/* What Hub and DXP have in common: a position as one letter a square, and a move as its ends and
 * its victims. */
#ifndef DAMA_PROTOCOLS_SQUARES_H
#define DAMA_PROTOCOLS_SQUARES_H

#include <dama/turn.h>

/* The squares in play, row by row from the top left as White sees them. */
typedef struct reading_order {
    int count;
    uint8_t cells[DAMA_MAX_CELLS];  /* by place */
    uint8_t places[DAMA_MAX_CELLS]; /* by cell */
} reading_order;

reading_order reading_order_of(const dama_topology *topology);

/* The side to move and then the squares. `black` is the protocol's letter for a black man: with
 * 'b', the sides are W and B, and the squares e, w, b, W and B. */
dama_text letters_write(const dama_variant *variant, const dama_position *position, char black);
/* On failure leaves `position` alone and says why. */
bool letters_read(const dama_variant *variant, const char *text, char black,
                  dama_position *position, dama_error *err);

/* The legal move with the ends and victims of `named`, or NULL. Neither protocol can tell apart two
 * moves that differ only in crowning, so it is the one that crowns. */
const dama_move *legal_move_like(const dama_turn *turn, const dama_move *named);

#endif
