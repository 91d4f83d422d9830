/* The transposition table. Threads share it without locks: each entry is stored as its data and
 * as its key mixed with that data, so one torn by a race matches no key. */
#ifndef DAMA_AI_TABLE_H
#define DAMA_AI_TABLE_H

#include <dama/base.h>

#include <stdatomic.h>

enum {
    TABLE_WAYS = 4,
    BOUND_LOWER = 1,
    BOUND_UPPER = 2
};

typedef struct table_entry {
    int16_t score;
    uint16_t move; /* as move_code() gives it */
    uint8_t depth, bounds, age, unused;
} table_entry;

typedef struct table_bucket {
    struct {
        _Atomic uint64_t check, data;
    } slots[TABLE_WAYS];
} table_bucket;

/* Start from { 0 }. */
typedef struct table {
    table_bucket *buckets;
    size_t count, capacity; /* buckets in use, and allocated */
    uint8_t age;            /* goes up with each search */
} table;

/* Empties the table and makes it about `bytes` large. False if memory runs out. */
bool table_reset(table *t, size_t bytes);
void table_free(table *t);

bool table_find(const table *t, uint64_t key, table_entry *entry);
void table_store(table *t, uint64_t key, table_entry entry);

static inline table_bucket *table_bucket_of(const table *t, uint64_t key)
{
    return &t->buckets[(key >> 32) * t->count >> 32];
}

#endif
