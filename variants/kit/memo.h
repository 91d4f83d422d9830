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

/* NULL if nothing is stored under `key`. Valid until the next change. */
const uint64_t *memo_get(const memo *table, memo_key key);
/* For a new key. False if memory runs out. */
bool memo_put(memo *table, memo_key key, uint64_t value);
/* Leaves the table empty and fit for use. */
void memo_clear(memo *table);

#endif
