/* One variant's tables under one rule set, wherever they are kept: in files (tablebase.h) or only
 * in memory (in_memory.h). Probing and solving know no more than this. */
#ifndef DAMA_AI_TABLEBASE_TABLE_SET_H
#define DAMA_AI_TABLEBASE_TABLE_SET_H

#include "rules.h"

#include <stdatomic.h>

typedef struct table_set {
    table_rules rules;
    /* For a position of an ending that can have a table of its own. Any thread may call it. */
    int (*look_up)(struct table_set *set, ending e, const dama_position *position);
    _Atomic uint64_t memory; /* that looking positions up has taken so far */
} table_set;

/* For any position. VALUE_UNKNOWN if no table holds it. */
static inline int table_set_value(table_set *set, const dama_position *position)
{
    const table_rules *rules = &set->rules;
    ending e = ending_of(position);
    if (rules_decide(rules, e))
        return value_of_result(rules_outcome(rules, position, false).result, position->turn);
    if (ending_pieces(e) > DAMA_TABLE_PIECES)
        return VALUE_UNKNOWN;
    if (!rules_swap(rules, e))
        return set->look_up(set, e, position);
    dama_position swapped = position_swapped(rules->variant->topology, position);
    return set->look_up(set, ending_swapped(e), &swapped);
}

#endif
