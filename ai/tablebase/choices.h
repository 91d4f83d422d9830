/* The moves of a position that the tables hold, in order of merit. */
#ifndef DAMA_AI_TABLEBASE_CHOICES_H
#define DAMA_AI_TABLEBASE_CHOICES_H

#include "view.h"

typedef struct choice {
    dama_move move;
    prospect prospect; /* for the side that makes it */
    bool repeats;
    int preferences[3]; /* between moves of equal prospects, the weightiest first */
    uint64_t lot;       /* and failing those */
} choice;

/* One for each legal move, the best first; the caller frees them. NULL unless the tables hold the
 * position after every one. Leaves `game` at the same ply, but forgets its later moves. */
choice *choices_of(struct shelf *s, dama_game *game, uint64_t seed);

#endif
