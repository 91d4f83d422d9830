/* Listing the legal captures where there are too many routes to try them all. */
#include "walk.h"

typedef struct collection {
    dama_move *moves;
    size_t count, capacity;
    uint64_t best_rank;
    memo listed; /* keeps the count exact once `moves` is full */
    bool out_of_memory;
} collection;

static uint64_t collect(void *context, const dama_move *move, uint64_t rank)
{
    collection *found = context;
    if (rank > found->best_rank) {
        found->best_rank = rank;
        found->count = 0;
    }

    memo_key key = { move->captured, rank,
                     (uint32_t)(move->from | move->to << 8 | move->crowns << 16) };
    if (rank == found->best_rank && !memo_get(&found->listed, key)) {
        found->out_of_memory |= !memo_put(&found->listed, key, true);
        if (found->count < found->capacity)
            found->moves[found->count] = *move;
        found->count++;
    }
    return 0;
}

static void collect_all(const dama_variant *variant, const dama_position *position,
                        collection *found)
{
    for (dama_set pieces = position->pieces[position->turn]; dama_set_any(pieces);) {
        walk w;
        walk_begin(&w, variant, position, dama_set_pop(&pieces), collect, found);
        walk_on(&w);
        walk_end(&w);
    }
    memo_clear(&found->listed);
}

size_t dama_kit_long_captures(const dama_variant *variant, const dama_position *position,
                              dama_move *moves, size_t capacity)
{
    collection found = { .moves = moves, .capacity = capacity };
    collect_all(variant, position, &found);
    return found.out_of_memory ? DAMA_NO_MEMORY : found.count;
}

uint64_t walk_best_rank(const dama_variant *variant, const dama_position *position)
{
    collection found = { 0 };
    collect_all(variant, position, &found);
    return found.best_rank;
}
