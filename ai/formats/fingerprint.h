/* A number that stands for a variant's rules, in files that are only right for those rules. */
#ifndef DAMA_AI_FINGERPRINT_H
#define DAMA_AI_FINGERPRINT_H

#include "binary.h"

#include <dama/variant.h>

/* Chooses what a fingerprint looks at, and so can never change as other random numbers may. */
static inline int sample_below(uint64_t *state, int bound)
{
    *state = checksum_add(*state, 0);
    return (int)((*state >> 32) % (uint64_t)bound);
}

typedef struct variant_id {
    const dama_variant *variant;
    uint64_t fingerprint;
} variant_id;

/* The fingerprint is made from the board, and from the moves and outcomes of a fixed sample of
 * positions. So it does not depend on the variant's name, language or bit layout, nor on its draw
 * rules. It is stored, and must never change for rules that do not. False if memory runs out. */
bool variant_identify(variant_id *id, const dama_variant *variant, dama_error *err);

#endif
