/* Setting up a position piece by piece. */
#ifndef DAMA_CONTROLLER_EDITING_H
#define DAMA_CONTROLLER_EDITING_H

#include <dama/position.h>

typedef struct piece {
    dama_side side;
    bool king;
} piece;

/* False if `cell` is empty. */
bool piece_on(const dama_position *position, int cell, piece *found);

/* These forget the variant's word, which describes moves that no longer led here. */
void piece_remove(dama_position *position, int cell);
void piece_put(dama_position *position, int cell, piece p);
/* Puts `p` on `cell`, or takes it off if it is there already. */
void piece_toggle(dama_position *position, int cell, piece p);

#endif
