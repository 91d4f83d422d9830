/* What the tables need to know of a variant under one rule set, learnt by asking it. */
#ifndef DAMA_AI_TABLEBASE_RULES_H
#define DAMA_AI_TABLEBASE_RULES_H

#include "ending.h"

#include <dama/variant.h>

typedef struct table_rules {
    const dama_variant *variant;
    dama_rule_set rule_set;
    uint64_t fingerprint; /* of all that a table depends on, the draw counts included */
    bool symmetric;       /* the colours play alike, so one table serves KKvK and KvKK */
    bool men_retreat;
} table_rules;

/* False if the variant can have no tables. */
bool rules_study(table_rules *rules, const dama_variant *variant, dama_rule_set rule_set,
                 dama_error *err);

/* Whether no position from before `move` can come again. */
static inline bool rules_irreversible(const table_rules *rules, const dama_position *before,
                                      const dama_move *move)
{
    const dama_square *square = rules->variant->topology->square;
    return dama_set_any(move->captured) || move->crowns ||
           (!dama_set_has(before->kings, move->from) && !rules->men_retreat &&
            square[move->from].y != square[move->to].y);
}

/* Whether `move` is irreversible and also restarts every count. */
bool rules_converts(const table_rules *rules, const dama_position *before, const dama_move *move,
                    const dama_position *after);

/* The outcome with every count at 0. */
static inline dama_outcome rules_outcome(const table_rules *rules, const dama_position *position,
                                         bool can_move)
{
    return rules->variant->outcome(rules->variant, rules->rule_set, position,
                                   (dama_draw_state){ 0 }, can_move);
}

/* Whether the game is over in every position of the ending, which so needs no table. */
static inline bool rules_decide(const table_rules *rules, ending e)
{
    return !ending_side(e, DAMA_WHITE) || !ending_side(e, DAMA_BLACK) ||
           (rules->variant->facts->goal == DAMA_GOAL_FIRST_KING && e.kings[0] + e.kings[1] > 0);
}

/* The same position for the other colour. */
dama_position position_swapped(const dama_topology *topology, const dama_position *position);

#endif
