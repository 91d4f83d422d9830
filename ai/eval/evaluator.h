/* Weights and a topology, worked into the tables that the search evaluates with. */
#ifndef DAMA_AI_EVALUATOR_H
#define DAMA_AI_EVALUATOR_H

#include "network/network.h"

#include <dama/private/evaluate.h>
#include <dama/private/patterns.h>

enum {
    EVALUATION_LIMIT = 20000, /* well short of any win */
    DRAWISH_PIECES = 4        /* the most with which an ending can be drawish */
};

typedef struct evaluator evaluator;

/* The terms that depend on how pieces stand to one another, for White less Black. */
typedef int relations_function(const evaluator *e, const dama_position *position);

typedef struct weighed_pattern {
    const dama_pattern *pattern;
    int weights[DAMA_PATTERN_FORMS][2]; /* for the opening and the ending; negated for Black */
} weighed_pattern;

struct evaluator {
    const dama_variant *variant;
    int weight[2][DAMA_TERMS]; /* by side */
    /* The terms that depend on one piece alone: by side, king and cell, and negated for Black. */
    int psqt[2][2][DAMA_MAX_CELLS];
    dama_set interceptors[2][DAMA_MAX_CELLS]; /* where an opposing man could still stop a run */
    dama_set far_half[2];

    int starting_pieces;
    relations_function *relations; /* NULL while none of them has a weight */
    relations_function *patterns;  /* the same */
    const dama_network *network;   /* NULL unless it counts */
    int learned;
    int weighed_count;
    weighed_pattern weighed[DAMA_MAX_PATTERNS];
};

/* Makes an evaluator for each side that the computer may play. Borrows `variant`. */
void evaluators_init(evaluator by_side[2], const dama_variant *variant,
                     const dama_weights *weights);

/* What a style, which values the two sides differently, adds to White's score in this position by
 * that alone, if the computer is to move. A search takes it off throughout, so that a level root
 * scores 0, as a draw does, and the style shows only in what the moves change. */
int style_bias(const evaluator by_side[2], const dama_position *position);

/* Each thread has two accumulators, one for each side to move. */
void evaluator_reset(const evaluator *e, accumulator accumulators[2]);

/* The sum of the piece-square tables. The search keeps it up to date with psqt_change(). */
int psqt_sum(const evaluator *e, const dama_position *position);

static inline int psqt_change(const evaluator *e, const dama_position *before,
                              const dama_move *move)
{
    dama_side us = before->turn;
    bool king = dama_set_has(before->kings, move->from);
    int change = e->psqt[us][king | move->crowns][move->to] - e->psqt[us][king][move->from];
    for (dama_set victims = move->captured; dama_set_any(victims);) {
        int cell = dama_set_pop(&victims);
        change -= e->psqt[dama_opponent(us)][dama_set_has(before->kings, cell)][cell];
    }
    return change;
}

/* The score for the side to move. */
int evaluate(const evaluator *e, accumulator accumulators[2], const dama_position *position,
             int psqt);

/* The quickest forms of the functions for this board and processor. */
relations_function *relations_for(const dama_variant *variant);
relations_function *patterns_for(const dama_variant *variant);

#endif
