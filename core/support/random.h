/* Seeded random numbers that are the same on every machine. The state is any 64-bit value. */
#ifndef DAMA_SUPPORT_RANDOM_H
#define DAMA_SUPPORT_RANDOM_H

#include <dama/position.h>

static inline uint64_t random_next(uint64_t *state)
{
    *state += UINT64_C(0x9e3779b97f4a7c15);
    return dama_hash_mix(0, *state);
}

/* From 0 to bound - 1, for a bound below 2^32. */
static inline size_t random_below(uint64_t *state, size_t bound)
{
    return (size_t)((random_next(state) >> 32) * bound >> 32);
}

#endif
