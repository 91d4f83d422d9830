/* Principal variation search below the root. */
#ifndef DAMA_AI_SEARCH_H
#define DAMA_AI_SEARCH_H

#include "worker.h"

/* Plays `move` from the frame at `ply` into the next one, to be searched at most `depth` deep. */
void make_move(worker *w, int ply, const dama_move *move, int depth);

/* The score of the frame at `ply`, which means nothing once the worker has stopped. */
int search_node(worker *w, int ply, int depth, int alpha, int beta);

#endif
