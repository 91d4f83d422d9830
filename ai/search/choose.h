/* Letting a level's chooser pick the move. */
#ifndef DAMA_AI_SEARCH_CHOOSE_H
#define DAMA_AI_SEARCH_CHOOSE_H

#include "endgame.h"

#include <dama/private/choose.h>

/* What an engine remembers of its chooser. Start from { 0 }. */
typedef struct choosing {
    dama_error note, fault;
    bool given_up;
} choosing;

/* Has `search` find the lines, and gives the one that is chosen. Fails only if the search does. */
bool choose_line(choosing *state, const dama_level *level, root_query q,
                 bool (*search)(root_query q, dama_line *best), dama_line *best);

#endif
