/* A table while it is being solved. solver.c sweeps over it, and entry.c works on one position. */
#ifndef DAMA_AI_TABLEBASE_DRAFT_H
#define DAMA_AI_TABLEBASE_DRAFT_H

#include "numbering.h"
#include "shelf.h"

#include <dama/turn.h>

enum {
    WORD = 64
};

typedef struct draft {
    shelf *below;
    const table_rules *rules;
    numbering numbering;
    dama_set *placements[GROUPS];
    int8_t *worths;          /* during a sweep, only through draft_worth() and draft_set() */
    _Atomic uint64_t *stale; /* a bit for each position that is to be worked out */
} draft;

static inline int draft_worth(const draft *d, uint64_t index)
{
    return __atomic_load_n(&d->worths[index], __ATOMIC_RELAXED);
}

static inline void draft_set(draft *d, uint64_t index, int worth)
{
    __atomic_store_n(&d->worths[index], (int8_t)worth, __ATOMIC_RELAXED);
}

typedef struct entry {
    uint64_t index;
    dama_position position;
    bool depends; /* on others in the draft, as far as entry_worth() had to look */
} entry;

/* Fills in the position from the index. False if two pieces would share a square. */
bool entry_decode(const draft *d, entry *e);

/* That of its best move so far. WORTH_UNKNOWN if one leads to a position that no table holds. */
int entry_worth(const draft *d, entry *e, const dama_move_list *legal);

/* Makes stale the positions that lead to this one, if its change of worth may matter to them. */
void entry_spread(draft *d, const entry *e, int was, int worth);

#endif
