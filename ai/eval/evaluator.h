/* Weights and a topology, worked into the tables that the search evaluates with. */
#ifndef DAMA_AI_EVALUATOR_H
#define DAMA_AI_EVALUATOR_H

#include "network/network.h"

#include <dama/private/evaluate.h>

enum {
    EVALUATION_LIMIT = 20000, /* well short of any win */
    DRAWISH_PIECES = 4        /* the most with which an ending can be drawish */
};

typedef struct evaluator evaluator;

/* The terms that depend on how pieces stand to one another, for White less Black. */
typedef int relations_function(const evaluator *e, const dama_position *position);

struct evaluator {
    const dama_variant *variant;
    int weight[2][DAMA_TERMS]; /* by side */
    /* The terms that depend on one piece alone, by side, king and cell, negated for Black. */
    int worth[2][2][DAMA_MAX_CELLS];
    dama_set interceptors[2][DAMA_MAX_CELLS]; /* where an opposing man could still stop a run */
    dama_set far_half[2];

    int starting_pieces;
    relations_function *relations; /* NULL while none of them has a weight */
    const dama_network *network;   /* NULL unless it counts */
    int learned;
};

/* What one thread keeps from each evaluation for the next, by the side to move. */
typedef struct evaluator_memory {
    accumulator last[2];
} evaluator_memory;

/* `own` is the side that the computer plays. Borrows `variant`. */
void evaluator_init(evaluator *e, const dama_variant *variant, const dama_weights *weights,
                    dama_side own);

void evaluator_forget(const evaluator *e, evaluator_memory *memory);

/* The sum of every piece's worth. The search keeps it up to date with evaluator_change(). */
int evaluator_placement(const evaluator *e, const dama_position *position);

static inline int evaluator_change(const evaluator *e, const dama_position *before,
                                   const dama_move *move)
{
    dama_side us = before->turn;
    bool king = dama_set_has(before->kings, move->from);
    int change = e->worth[us][king | move->crowns][move->to] - e->worth[us][king][move->from];
    for (dama_set victims = move->captured; dama_set_any(victims);) {
        int cell = dama_set_pop(&victims);
        change -= e->worth[dama_opponent(us)][dama_set_has(before->kings, cell)][cell];
    }
    return change;
}

/* The score for the side to move. */
int evaluator_score(const evaluator *e, evaluator_memory *memory, const dama_position *position,
                    int placement);

/* The quickest form of the function for this board and processor. */
relations_function *relations_for(const dama_variant *variant);

#endif
