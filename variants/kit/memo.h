/* A growing hash table of the states that a capture has been in. */
#ifndef DAMA_KIT_MEMO_H
#define DAMA_KIT_MEMO_H

#include <dama/set.h>

typedef struct memo_key {
    dama_set taken;
    uint64_t rank;
    uint32_t detail; /* whatever else tells two states apart */
} memo_key;

/* Start from { 0 }. */
typedef struct memo {
    struct memo_slot *slots;
    size_t count, capacity;
} memo;

/* What was stored under `key`, or 0. */
unsigned memo_get(const memo *table, memo_key key);
/* Stores a `value` other than 0 under a new key. False if memory runs out. */
bool memo_put(memo *table, memo_key key, unsigned value);
/* Leaves the table empty and fit for use. */
void memo_clear(memo *table);

#endif
