/* Finding combinations by material alone. Whether one is sound is for the engine to say. */
#ifndef DAMA_REVIEW_SHOT_H
#define DAMA_REVIEW_SHOT_H

#include "review.h"

/* Fills `shot` with the one that starts with the legal move `first`, or else empties it.
 * False if memory runs out. */
bool shot_starting_with(const dama_turn *turn, const dama_move *first, review_shot *shot);

#endif
