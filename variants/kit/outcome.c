/* Wins, and the draw rules of a table. */
#include <dama/kit.h>

static bool is_lone_king(const dama_position *position, dama_side side)
{
    dama_set rest = position->pieces[side];
    return dama_set_any(rest) && dama_set_has(position->kings, dama_set_pop(&rest)) &&
           !dama_set_any(rest);
}

static bool faces_lone_king(const dama_count_rule *rule, const dama_position *position,
                            dama_side side)
{
    if (!is_lone_king(position, dama_opponent(side)))
        return false;
    int pieces = dama_set_count(position->pieces[side]);
    return pieces >= rule->against_lone_king.fewest && pieces <= rule->against_lone_king.most &&
           dama_set_count(dama_kings_of(position, side)) >= rule->against_lone_king.kings;
}

/* The plies that `rule` allows here, or 0 if it does not apply. */
static inline int limit_of(const dama_variant *variant, const dama_count_rule *rule,
                           const dama_position *position)
{
    if (rule->against_lone_king.most &&
        !(dama_set_any(position->kings) && (faces_lone_king(rule, position, DAMA_WHITE) ||
                                            faces_lone_king(rule, position, DAMA_BLACK))))
        return 0;
    return rule->limit ? rule->limit(variant->topology, position) : rule->plies;
}

static bool restarts(const dama_variant *variant, dama_reason reason, const dama_position *before,
                     const dama_move *move)
{
    const dama_square *square = variant->topology->square;
    bool by_man = !dama_set_has(before->kings, move->from);
    bool captures = dama_set_any(move->captured);

    switch (reason) {
    case DAMA_NO_PROGRESS:
        return captures || by_man;
    case DAMA_NO_ADVANCE:
        return captures || (by_man && square[move->from].y != square[move->to].y);
    case DAMA_NO_CHANGE:
        return captures || move->crowns;
    default:
        return false;
    }
}

dama_draw_state dama_kit_advance(const dama_variant *variant, dama_rule_set rule_set,
                                 dama_draw_state draw, const dama_position *before,
                                 const dama_move *move, const dama_position *after)
{
    const dama_count_rule *rules = variant->rules->draws[rule_set].counts;
    dama_draw_state next = { 0 };
    for (int i = 0; i < DAMA_DRAW_COUNTS; i++)
        if (rules[i].reason && !restarts(variant, rules[i].reason, before, move) &&
            limit_of(variant, &rules[i], before) && limit_of(variant, &rules[i], after))
            next.counts[i] = (uint16_t)(draw.counts[i] + (draw.counts[i] < UINT16_MAX));
    return next;
}

static dama_outcome out_of_play(const dama_variant *variant, dama_side side, dama_reason reason)
{
    bool wins = variant->facts->goal == DAMA_GOAL_LOSE_ALL;
    return dama_win_for(wins ? side : dama_opponent(side), reason);
}

static dama_outcome find_win(const dama_variant *variant, const dama_position *position,
                             bool can_move)
{
    dama_side us = position->turn, them = dama_opponent(us);
    if (variant->facts->goal == DAMA_GOAL_FIRST_KING && dama_set_any(position->kings))
        return dama_win_for(dama_set_any(dama_kings_of(position, them)) ? them : us,
                            DAMA_KING_CROWNED);
    if (!dama_set_any(position->pieces[us]))
        return out_of_play(variant, us, DAMA_NO_PIECES);
    if (!dama_set_any(position->pieces[them]))
        return out_of_play(variant, them, DAMA_NO_PIECES);
    if (!can_move)
        return out_of_play(variant, us, DAMA_NO_MOVES);
    return (dama_outcome){ .result = DAMA_ONGOING };
}

dama_outcome dama_kit_outcome(const dama_variant *variant, dama_rule_set rule_set,
                              const dama_position *position, dama_draw_state draw, bool can_move)
{
    const dama_draw_rules *rules = &variant->rules->draws[rule_set];
    dama_outcome outcome = find_win(variant, position, can_move);
    if (outcome.result != DAMA_ONGOING)
        return outcome;
    if (rules->repetitions && draw.repeats + 1 >= rules->repetitions)
        return (dama_outcome){ DAMA_DRAW, DAMA_REPETITION, draw.repeats + 1, rules->repetitions };
    if (rules->is_dead && rules->is_dead(variant, position))
        return (dama_outcome){ DAMA_DRAW, DAMA_DEAD_MATERIAL, 0, 0 };

    for (int i = 0; i < DAMA_DRAW_COUNTS; i++) {
        const dama_count_rule *rule = &rules->counts[i];
        int limit = rule->reason ? limit_of(variant, rule, position) : 0;
        if (limit && (!outcome.limit || limit - draw.counts[i] < outcome.limit - outcome.count))
            outcome = (dama_outcome){ DAMA_ONGOING, rule->reason, draw.counts[i], limit };
    }
    if (outcome.limit && outcome.count >= outcome.limit)
        outcome.result = DAMA_DRAW;
    return outcome;
}
