#define _GNU_SOURCE /* MADV_HUGEPAGE */

#include "transposition.h"

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

enum {
    HUGE_PAGE = 2 << 20
};

typedef union packed_entry {
    tt_entry entry;
    uint64_t data;
} packed_entry;

/* With small pages, nearly every probe of a large table would miss the TLB. */
static tt_bucket *allocate(size_t bytes)
{
    void *memory = NULL;
    if (posix_memalign(&memory, bytes < HUGE_PAGE ? sizeof(tt_bucket) : HUGE_PAGE, bytes) != 0)
        return NULL;
#ifdef MADV_HUGEPAGE
    if (bytes >= HUGE_PAGE)
        madvise(memory, bytes, MADV_HUGEPAGE);
#endif
    return memory;
}

bool tt_reset(transposition_table *tt, size_t bytes)
{
    size_t count = bytes < sizeof(tt_bucket) ? 1 : bytes / sizeof(tt_bucket);
    if (count > tt->capacity) {
        tt_free(tt);
        tt->buckets = allocate(count * sizeof(tt_bucket));
        if (!tt->buckets)
            return false;
        tt->capacity = count;
    }
    memset(tt->buckets, 0, count * sizeof(tt_bucket));
    tt->count = count;
    tt->age = 0;
    return true;
}

void tt_free(transposition_table *tt)
{
    free(tt->buckets);
    *tt = (transposition_table){ 0 };
}

/* Reads one way of a bucket, and returns the key that it holds. */
static uint64_t load(tt_bucket *bucket, int way, tt_entry *entry)
{
    packed_entry packed;
    packed.data = atomic_load_explicit(&bucket->slots[way].data, memory_order_relaxed);
    *entry = packed.entry;
    return atomic_load_explicit(&bucket->slots[way].check, memory_order_relaxed) ^ packed.data;
}

bool tt_probe(const transposition_table *tt, uint64_t key, tt_entry *entry)
{
    tt_bucket *bucket = tt_bucket_of(tt, key);
    for (int way = 0; way < TT_WAYS; way++)
        if (load(bucket, way, entry) == key)
            return true;
    return false;
}

void tt_store(transposition_table *tt, uint64_t key, tt_entry entry)
{
    tt_bucket *bucket = tt_bucket_of(tt, key);
    int chosen = 0, lowest = INT16_MAX;

    for (int way = 0; way < TT_WAYS; way++) {
        tt_entry old;
        if (load(bucket, way, &old) == key) {
            entry.move = entry.move ? entry.move : old.move;
            chosen = way;
            break;
        }
        int priority = old.depth - 8 * (uint8_t)(tt->age - old.age);
        if (priority < lowest) {
            lowest = priority;
            chosen = way;
        }
    }

    entry.age = tt->age;
    packed_entry packed = { entry };
    atomic_store_explicit(&bucket->slots[chosen].data, packed.data, memory_order_relaxed);
    atomic_store_explicit(&bucket->slots[chosen].check, key ^ packed.data, memory_order_relaxed);
}
