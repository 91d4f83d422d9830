#define _GNU_SOURCE /* MADV_HUGEPAGE */

#include "transposition.h"

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

enum {
    HUGE_PAGE = 2 << 20
};

typedef union packed_entry {
    table_entry entry;
    uint64_t data;
} packed_entry;

/* With small pages, nearly every probe of a large table would miss the processor's page cache. */
static table_bucket *allocate(size_t bytes)
{
    void *memory = NULL;
    if (posix_memalign(&memory, bytes < HUGE_PAGE ? sizeof(table_bucket) : HUGE_PAGE, bytes) != 0)
        return NULL;
#ifdef MADV_HUGEPAGE
    if (bytes >= HUGE_PAGE)
        madvise(memory, bytes, MADV_HUGEPAGE);
#endif
    return memory;
}

bool table_reset(table *t, size_t bytes)
{
    size_t count = bytes < sizeof(table_bucket) ? 1 : bytes / sizeof(table_bucket);
    if (count > t->capacity) {
        table_free(t);
        t->buckets = allocate(count * sizeof(table_bucket));
        if (!t->buckets)
            return false;
        t->capacity = count;
    }
    memset(t->buckets, 0, count * sizeof(table_bucket));
    t->count = count;
    t->age = 0;
    return true;
}

void table_free(table *t)
{
    free(t->buckets);
    *t = (table){ 0 };
}

/* Reads one way of a bucket, and returns the key that it holds. */
static uint64_t load(table_bucket *bucket, int way, table_entry *entry)
{
    packed_entry packed;
    packed.data = atomic_load_explicit(&bucket->slots[way].data, memory_order_relaxed);
    *entry = packed.entry;
    return atomic_load_explicit(&bucket->slots[way].check, memory_order_relaxed) ^ packed.data;
}

bool table_find(const table *t, uint64_t key, table_entry *entry)
{
    table_bucket *bucket = table_bucket_of(t, key);
    for (int way = 0; way < TABLE_WAYS; way++)
        if (load(bucket, way, entry) == key)
            return true;
    return false;
}

void table_store(table *t, uint64_t key, table_entry entry)
{
    table_bucket *bucket = table_bucket_of(t, key);
    int chosen = 0, least_worth = INT16_MAX;

    for (int way = 0; way < TABLE_WAYS; way++) {
        table_entry old;
        if (load(bucket, way, &old) == key) {
            entry.move = entry.move ? entry.move : old.move;
            chosen = way;
            break;
        }
        int worth = old.depth - 8 * (uint8_t)(t->age - old.age);
        if (worth < least_worth) {
            least_worth = worth;
            chosen = way;
        }
    }

    entry.age = t->age;
    packed_entry packed = { entry };
    atomic_store_explicit(&bucket->slots[chosen].data, packed.data, memory_order_relaxed);
    atomic_store_explicit(&bucket->slots[chosen].check, key ^ packed.data, memory_order_relaxed);
}
