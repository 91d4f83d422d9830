/* The truth about a small game, found in the plainest way and with none of the tables' code:
 * every position is listed with every state of the counts, and all are looked at until none
 * changes. It knows nothing of repetitions. */
#ifndef DAMA_TESTS_TABLEBASE_ORACLE_H
#define DAMA_TESTS_TABLEBASE_ORACLE_H

#include <dama/private/tablebase.h>

typedef struct state {
    dama_position position;
    dama_draw_state draw;
    dama_verdict verdict;
    size_t first_move, moves; /* in `next` */
} state;

typedef struct oracle {
    const dama_variant *variant;
    state *states; /* the first `starts` are all the positions, with every count at 0 */
    size_t starts, count, capacity;
    uint32_t *next, *by_hash;
    size_t next_count, next_capacity;
} oracle;

/* For up to so many pieces, under standard rules. */
oracle oracle_of(const dama_variant *variant, int pieces);
void oracle_free(oracle *o);

dama_verdict oracle_verdict(oracle *o, const dama_game *game);

#endif
