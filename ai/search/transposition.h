/* The transposition table. Threads share it without locks: each entry is stored as its data and
 * as its key mixed with that data, so one torn by a race matches no key. */
#ifndef DAMA_AI_TRANSPOSITION_H
#define DAMA_AI_TRANSPOSITION_H

#include <dama/base.h>

#include <stdatomic.h>

enum {
    TT_WAYS = 4,
    BOUND_LOWER = 1,
    BOUND_UPPER = 2
};

typedef struct tt_entry {
    int16_t score;
    uint16_t move; /* as move_code() gives it */
    uint8_t depth, bounds, age, unused;
} tt_entry;

typedef struct tt_bucket {
    struct {
        _Atomic uint64_t check, data;
    } slots[TT_WAYS];
} tt_bucket;

/* Start from { 0 }. */
typedef struct transposition_table {
    tt_bucket *buckets;
    size_t count, capacity; /* buckets in use, and allocated */
    uint8_t age;            /* goes up with each search */
} transposition_table;

/* Empties the table and makes it about `bytes` large. False if memory runs out. */
bool tt_reset(transposition_table *tt, size_t bytes);
void tt_free(transposition_table *tt);

bool tt_probe(const transposition_table *tt, uint64_t key, tt_entry *entry);
void tt_store(transposition_table *tt, uint64_t key, tt_entry entry);

static inline tt_bucket *tt_bucket_of(const transposition_table *tt, uint64_t key)
{
    return &tt->buckets[(key >> 32) * tt->count >> 32];
}

#endif
