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
    uint64_t largest; /* ending, in positions */
} solved_endings;

/* Gives a prober for the game's ending, which is solved first if it has at most `most_positions`.
 * That prober needs no closing, and is { 0 } if the ending has men or is too large, if the variant
 * can have no tables, or if `threads` is interrupted. False only if memory runs out. */
bool solve_in_memory(solved_endings *solved, const dama_game *game, uint64_t most_positions,
                     const dama_threads *threads, prober *result);

void solved_endings_free(solved_endings *solved);

#endif
