/* A slow, plain move generator that walks a grid square by square. It shares no code and no table
 * with the kit, so that each can be checked against the other. */
#ifndef DAMA_TESTS_REFERENCE_H
#define DAMA_TESTS_REFERENCE_H

#include <dama/turn.h>

typedef struct reference_rules {
    const char *variant;
    /* Directions as digits on a number pad, for a player who sits at the bottom. */
    const char *man_steps, *man_jumps, *king_steps, *king_jumps;
    bool kings_fly, lift_at_once, free_choice;
    bool crown_on_the_way;  /* and go on as a king */
    bool land_right_behind; /* and so turn back if need be */
    bool stop_behind_a_king;
    bool men_spare_kings;
    bool lines_advance;
    bool never_crowns, may_decline;
    bool skewed;    /* hexagons: the far edges are the last row and the last file */
    bool alquerque; /* diagonals run only through every other point */
    /* In place of the number of pieces. `victims` has a 'k' or an 'm' for each, in order. */
    long (*value)(bool by_king, const char *victims);
} reference_rules;

/* Replaces the contents of `moves`. */
void reference_moves(const reference_rules *rules, const dama_topology *topology,
                     const dama_position *position, dama_move_list *moves);

#endif
