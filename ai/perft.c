#include <dama/private/perft.h>

#include "moves.h"

#include <dama/bitboard.h>
#include <dama/private/turn.h>

enum {
    POLL_DEPTH = 5
};

typedef struct counter {
    const dama_variant *variant;
    bool (*interrupted)(void *context);
    void *context;
    bool failed;
    /* Both by the depth still to go. */
    dama_move_list lists[DAMA_MAX_DEPTH + 1];
    dama_position positions[DAMA_MAX_DEPTH + 1];
} counter;

DAMA_INLINE uint64_t count_leaves(counter *c, const dama_variant *variant)
{
    size_t moves = 0;
    if (variant->count_moves)
        moves = variant->count_moves(variant, &c->positions[1]);
    else
        moves = fill_moves(&c->lists[1], variant->legal_moves, variant, &c->positions[1])
                    ? c->lists[1].count
                    : DAMA_NO_MEMORY;
    if (moves == DAMA_NO_MEMORY)
        c->failed = true;
    return moves;
}

static uint64_t count(counter *c, int depth);

DAMA_INLINE uint64_t count_after_each(counter *c, int depth, bool wide)
{
    const dama_variant *variant = c->variant;
    const dama_move_list *list = &c->lists[depth];
    uint64_t nodes = 0;
    for (const dama_move *move = list->moves, *end = move + list->count; move < end; move++) {
        dama_play_into(wide, variant, &c->positions[depth], move, &c->positions[depth - 1]);
        nodes += depth == 2 ? count_leaves(c, variant) : count(c, depth - 1);
    }
    return nodes;
}

static uint64_t count(counter *c, int depth)
{
    const dama_variant *variant = c->variant;
    if (c->failed || (depth >= POLL_DEPTH && c->interrupted && c->interrupted(c->context)) ||
        !fill_moves(&c->lists[depth], variant->legal_moves, variant, &c->positions[depth])) {
        c->failed = true;
        return 0;
    }
    if (variant->topology->wide)
        return count_after_each(c, depth, true);
    /* Nearly all the time goes here, so it gets a copy in which the depth is a constant. */
    return depth == 2 ? count_after_each(c, 2, false) : count_after_each(c, depth, false);
}

bool dama_perft(const dama_variant *variant, const dama_position *position, int depth,
                bool (*interrupted)(void *context), void *context, uint64_t *nodes)
{
    if (depth < 0 || depth > DAMA_MAX_DEPTH)
        return false;

    counter c = { variant, interrupted, context };
    c.positions[depth] = *position;
    *nodes = depth == 0 ? 1 : depth == 1 ? count_leaves(&c, variant) : count(&c, depth);
    for (int i = 0; i <= depth; i++)
        dama_move_list_free(&c.lists[i]);
    return !c.failed;
}
