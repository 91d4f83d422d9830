/* Finding combinations by material alone. Whether one is sound is for the engine to say. */
#ifndef DAMA_REVIEW_SHOT_H
#define DAMA_REVIEW_SHOT_H

#include <dama/engine.h>

typedef struct review_line {
    int length; /* 0 for none */
    dama_move moves[DAMA_MAX_PV];
} review_line;

/* A combination: a sacrifice that must be taken, and a recapture that comes out ahead. */
typedef struct review_shot {
    review_line line; /* from the sacrifice to the last capture; empty if there is no shot */
    int given, taken; /* pieces */
    bool crowns;      /* it makes a king, which may be all that it gains */
    int kings_given, kings_taken; /* those of the pieces that are kings when they are taken */
    bool wins;                    /* the game */
} review_shot;

/* The side's lead in material, in half men. */
int shot_balance(const dama_variant *variant, const dama_position *position, dama_side side);

/* The one that starts with the legal move `first`, if there is one. */
review_shot shot_starting_with(const dama_turn *turn, const dama_move *first);
/* The same, giving up after so many positions. */
review_shot shot_within(const dama_turn *turn, const dama_move *first, int nodes);

#endif
