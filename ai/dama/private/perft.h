/* Counting move sequences, the standard test of a move generator. */
#ifndef DAMA_PRIVATE_PERFT_H
#define DAMA_PRIVATE_PERFT_H

#include <dama/private/level.h>
#include <dama/variant.h>

/* Counts the sequences of `depth` moves, from 0 to DAMA_MAX_DEPTH. Draw rules are ignored, and a
 * line that ends early adds nothing. `interrupted` may be NULL. Returns false if it says yes, or
 * if memory runs out. */
DAMA_PRIVATE bool dama_perft(const dama_variant *variant, const dama_position *position, int depth,
                             bool (*interrupted)(void *context), void *context, uint64_t *nodes);

#endif
