/* What the tables need to know of a variant under one rule set, learnt by asking it. */
#ifndef DAMA_AI_TABLEBASE_RULES_H
#define DAMA_AI_TABLEBASE_RULES_H

#include "ending.h"
#include "value.h"

#include <stdatomic.h>

typedef struct table_rules {
    const dama_variant *variant;
    dama_rule_set rule_set;
    uint64_t source;      /* a digest of the variant's files */
    uint64_t fingerprint; /* the variant's, carried on over a sample of each ending's counts */
    bool symmetric;       /* the colours play alike, so one table serves KKvK and KvKK */
    bool men_retreat;
    bool shared; /* set by a build: the other rule set has this fingerprint, and so these tables */
    uint64_t marks[2][DAMA_MAX_CELLS]; /* for digests: by whether it is swapped, then by cell */
} table_rules;

typedef enum study_status {
    STUDY_DONE,
    STUDY_REFUSED, /* the variant can have no tables */
    STUDY_NO_MEMORY
} study_status;

/* Fills in all that follows `source`, but for `shared`. Gives a reason only for a refusal. */
study_status rules_study(table_rules *rules, dama_error *err);

/* Everything that the solver would ask about a position with these moves. That of a `swapped` one
 * is given in the squares of the original, so the two are equal if the colours play alike. */
uint64_t rules_digest(const table_rules *rules, const dama_position *position,
                      const dama_move_list *legal, bool swapped);

/* Whether the ending is looked up in the table of the other colour: the one in which White has
 * more pieces, or as many and more kings. */
static inline bool rules_swap(const table_rules *rules, ending e)
{
    int lead = ending_side(e, DAMA_WHITE) - ending_side(e, DAMA_BLACK);
    return rules->symmetric && (lead ? lead < 0 : e.kings[DAMA_WHITE] < e.kings[DAMA_BLACK]);
}

static inline ending rules_table_for(const table_rules *rules, ending e)
{
    return rules_swap(rules, e) ? ending_swapped(e) : e;
}

/* Whether no position from before `move` can come again. */
static inline bool rules_irreversible(const table_rules *rules, const dama_position *before,
                                      const dama_move *move)
{
    const dama_square *square = rules->variant->topology->square;
    return dama_set_any(move->captured) || move->crowns ||
           (!dama_set_has(before->kings, move->from) && !rules->men_retreat &&
            square[move->from].y != square[move->to].y);
}

bool rules_restarts_counts(const table_rules *rules, const dama_position *before,
                           const dama_move *move);

static inline bool rules_converts(const table_rules *rules, const dama_position *before,
                                  const dama_move *move)
{
    return rules_irreversible(rules, before, move) && rules_restarts_counts(rules, before, move);
}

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

/* One variant's tables under one rule set, wherever they are kept: in files (tablebase.h) or only
 * in memory (in_memory.h). Probing and solving know no more than this. */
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
