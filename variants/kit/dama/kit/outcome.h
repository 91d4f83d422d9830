/* Wins, and the draw rules of a table. Private to the kit. */
#ifndef DAMA_KIT_OUTCOME_H
#define DAMA_KIT_OUTCOME_H

#include <dama/kit.h>

DAMA_INLINE bool kit_faces_lone_king(const dama_count_rule *rule, const dama_position *position,
                                     dama_side side)
{
    dama_set rest = position->pieces[dama_opponent(side)];
    if (!dama_set_any(rest) || !dama_set_has(position->kings, dama_set_pop(&rest)) ||
        dama_set_any(rest))
        return false;
    int pieces = dama_set_count(position->pieces[side]);
    return pieces >= rule->against_lone_king.fewest && pieces <= rule->against_lone_king.most &&
           dama_set_count(dama_kings_of(position, side)) >= rule->against_lone_king.kings;
}

/* The plies that `rule` allows here, or 0 if it does not apply. */
DAMA_INLINE int kit_limit_of(const dama_topology *topology, const dama_count_rule *rule,
                             const dama_position *position)
{
    if (!rule->reason ||
        (rule->against_lone_king.most &&
         !(dama_set_any(position->kings) && (kit_faces_lone_king(rule, position, DAMA_WHITE) ||
                                             kit_faces_lone_king(rule, position, DAMA_BLACK)))))
        return 0;
    return rule->limit ? rule->limit(topology, position) : rule->plies;
}

DAMA_INLINE bool kit_restarts(const dama_topology *topology, dama_reason reason,
                              const dama_position *before, const dama_move *move)
{
    bool by_man = !dama_set_has(before->kings, move->from);
    bool captures = dama_set_any(move->captured);

    switch (reason) {
    case DAMA_NO_PROGRESS:
        return captures | by_man;
    case DAMA_NO_ADVANCE:
        return captures || (by_man && topology->row[move->from] != topology->row[move->to]);
    case DAMA_NO_CHANGE:
        return captures | move->crowns;
    default:
        return false;
    }
}

DAMA_INLINE uint16_t kit_next_count(const dama_topology *topology, const dama_count_rule *rule,
                                    uint16_t count, const dama_position *before,
                                    const dama_move *move, const dama_position *after)
{
    bool runs = kit_limit_of(topology, rule, before) && kit_limit_of(topology, rule, after) &&
                !kit_restarts(topology, rule->reason, before, move);
    return (uint16_t)(runs ? count + (count < UINT16_MAX) : 0);
}

DAMA_INLINE dama_draw_state kit_advance_by(const dama_topology *topology,
                                           const dama_draw_rules *draws, dama_draw_state draw,
                                           const dama_position *before, const dama_move *move,
                                           const dama_position *after)
{
    /* A vector stays in a register, where an array would be read back from memory with a stall. */
    typedef uint16_t four __attribute__((vector_size(sizeof(dama_draw_state))));
    union {
        four counts;
        dama_draw_state state;
    } next = { {
        kit_next_count(topology, &draws->counts[0], draw.counts[0], before, move, after),
        kit_next_count(topology, &draws->counts[1], draw.counts[1], before, move, after),
        kit_next_count(topology, &draws->counts[2], draw.counts[2], before, move, after),
    } };
    return next.state;
}

DAMA_INLINE bool kit_has_enough(const dama_facts *facts, const dama_position *position,
                                dama_side side)
{
    return facts->too_few ? dama_set_count(position->pieces[side]) > facts->too_few
                          : dama_set_any(position->pieces[side]);
}

/* For a position in which somebody has won. */
static inline dama_outcome kit_name_the_win(const dama_facts *facts, const dama_position *position)
{
    dama_goal goal = facts->goal;
    dama_side us = position->turn, them = dama_opponent(us);
    if (goal == DAMA_GOAL_FIRST_KING && dama_set_any(position->kings))
        return dama_win_for(dama_set_any(dama_kings_of(position, them)) ? them : us,
                            DAMA_KING_CROWNED);

    dama_side stranded =
        kit_has_enough(facts, position, us) && !kit_has_enough(facts, position, them) ? them : us;
    return dama_win_for(goal == DAMA_GOAL_LOSE_ALL ? stranded : dama_opponent(stranded),
                        kit_has_enough(facts, position, stranded) ? DAMA_NO_MOVES : DAMA_NO_PIECES);
}

DAMA_INLINE dama_outcome kit_outcome_by(const dama_variant *variant, const dama_facts *facts,
                                        const dama_draw_rules *draws, const dama_position *position,
                                        dama_draw_state draw, bool can_move)
{
    if (!can_move || !kit_has_enough(facts, position, DAMA_WHITE) ||
        !kit_has_enough(facts, position, DAMA_BLACK) ||
        (facts->goal == DAMA_GOAL_FIRST_KING && dama_set_any(position->kings)))
        return kit_name_the_win(facts, position);
    if (draws->repetitions && draw.repeats + 1 >= draws->repetitions)
        return (dama_outcome){ DAMA_DRAW, DAMA_REPETITION, draw.repeats + 1, draws->repetitions };
    if (draws->is_dead && draws->is_dead(variant, position))
        return (dama_outcome){ DAMA_DRAW, DAMA_DEAD_MATERIAL, 0, 0 };

    dama_reason reason = DAMA_NO_REASON;
    int count = 0, limit = 0;
    _Pragma("GCC unroll 3") for (int i = 0; i < DAMA_DRAW_COUNTS; i++)
    {
        int plies = kit_limit_of(variant->topology, &draws->counts[i], position);
        if (plies && (!limit || plies - draw.counts[i] < limit - count)) {
            reason = draws->counts[i].reason;
            count = draw.counts[i];
            limit = plies;
        }
    }
    return (dama_outcome){ limit && count >= limit ? DAMA_DRAW : DAMA_ONGOING, reason, count,
                           limit };
}

#endif
