/* Iterative deepening, and the choice among the moves at the root. */
#ifndef DAMA_AI_ROOT_H
#define DAMA_AI_ROOT_H

#include "worker.h"

/* Deepens until the search stops. Worker 0 leaves its answer in `best`. */
void root_search(worker *w, dama_line *best);

#endif
