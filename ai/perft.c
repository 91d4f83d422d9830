#include <dama/perft.h>

#include <dama/turn.h>

enum {
    POLL_DEPTH = 5
};

typedef struct counter {
    const dama_variant *variant;
    bool (*interrupted)(void *context);
    void *context;
    bool failed;
    dama_move_list lists[DAMA_MAX_DEPTH + 1]; /* by depth to go */
} counter;

static inline uint64_t count_leaves(counter *c, const dama_position *position)
{
    const dama_variant *variant = c->variant;
    size_t moves = variant->count_moves ? variant->count_moves(variant, position)
                                        : variant->legal_moves(variant, position, NULL, 0);
    if (moves == DAMA_NO_MEMORY)
        c->failed = true;
    return moves;
}

static uint64_t count(counter *c, const dama_position *position, int depth)
{
    const dama_variant *variant = c->variant;
    dama_move_list *list = &c->lists[depth];
    uint64_t nodes = 0;

    if (c->failed || (depth >= POLL_DEPTH && c->interrupted && c->interrupted(c->context)) ||
        !dama_move_list_fill(list, variant->legal_moves, variant, position)) {
        c->failed = true;
        return 0;
    }
    for (const dama_move *move = list->moves, *end = move + list->count; move < end; move++) {
        dama_position next = dama_play(variant, position, move);
        nodes += depth == 2 ? count_leaves(c, &next) : count(c, &next, depth - 1);
    }
    return nodes;
}

bool dama_perft(const dama_variant *variant, const dama_position *position, int depth,
                bool (*interrupted)(void *context), void *context, uint64_t *nodes)
{
    if (depth < 0 || depth > DAMA_MAX_DEPTH)
        return false;

    counter c = { variant, interrupted, context };
    *nodes = depth == 0 ? 1 : depth == 1 ? count_leaves(&c, position) : count(&c, position, depth);
    for (int i = 0; i <= depth; i++)
        dama_move_list_free(&c.lists[i]);
    return !c.failed;
}
