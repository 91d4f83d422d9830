#include "memo.h"

#include <dama/position.h>

#include <stdlib.h>

typedef struct memo_slot {
    dama_set taken;
    uint64_t rank, value;
    uint32_t detail;
    bool used;
} memo_slot;

/* The slot that holds `key`, or the free one where it belongs. */
static memo_slot *find(const memo *table, memo_key key)
{
    uint64_t hash = dama_hash_mix(dama_hash_mix(key.detail, key.taken.low), key.taken.high);
    for (size_t i = (size_t)hash;; i++) {
        memo_slot *slot = &table->slots[i & (table->capacity - 1)];
        if (!slot->used || (slot->detail == key.detail && slot->rank == key.rank &&
                            dama_set_equal(slot->taken, key.taken)))
            return slot;
    }
}

static bool grow(memo *table)
{
    memo larger = { .count = table->count, .capacity = table->capacity ? 4 * table->capacity : 64 };
    larger.slots = calloc(larger.capacity, sizeof *larger.slots);
    if (!larger.slots)
        return false;
    for (size_t i = 0; i < table->capacity; i++) {
        const memo_slot *slot = &table->slots[i];
        if (slot->used)
            *find(&larger, (memo_key){ slot->taken, slot->rank, slot->detail }) = *slot;
    }
    free(table->slots);
    *table = larger;
    return true;
}

const uint64_t *memo_get(const memo *table, memo_key key)
{
    const memo_slot *slot = table->count ? find(table, key) : NULL;
    return slot && slot->used ? &slot->value : NULL;
}

bool memo_put(memo *table, memo_key key, uint64_t value)
{
    if (4 * table->count >= 3 * table->capacity && !grow(table))
        return false;
    *find(table, key) = (memo_slot){ key.taken, key.rank, value, key.detail, true };
    table->count++;
    return true;
}

void memo_clear(memo *table)
{
    free(table->slots);
    *table = (memo){ 0 };
}
