/* Small endings of kings alone, solved when a game reaches them. They need no file and no thread,
 * so they are the same on every machine. */
#ifndef DAMA_AI_TABLEBASE_IN_MEMORY_H
#define DAMA_AI_TABLEBASE_IN_MEMORY_H

#include "probe.h"

#include <dama/private/parallel.h>

/* What has been solved for one variant, under the latest rule set.
 * Starts as { 0 }; for one thread at a time. */
typedef struct solved_endings {
    struct memory_set *set;
} solved_endings;

/* The most positions that an ending may have. One that is solved already costs no time. */
typedef struct ending_sizes {
    double to_use, to_solve;
} ending_sizes;

/* Gives a prober for the game's ending, which is solved first if need be.
 * That prober needs no closing, and is { 0 } if the ending has men or is too large, if the variant
 * can have no tables, or if `threads` is interrupted. False only if memory runs out. */
bool solve_in_memory(solved_endings *solved, const dama_game *game, ending_sizes most,
                     const dama_threads *threads, prober *result);

void solved_endings_free(solved_endings *solved);

#endif
