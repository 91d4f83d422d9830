/* Outcomes for rules that are only known at run time. */
#include <dama/kit/outcome.h>

dama_draw_state dama_kit_advance(const dama_variant *variant, dama_rule_set rule_set,
                                 dama_draw_state draw, const dama_position *before,
                                 const dama_move *move, const dama_position *after)
{
    return kit_advance_by(variant->topology, &variant->rules->draws[rule_set], draw, before, move,
                          after);
}

dama_outcome dama_kit_outcome(const dama_variant *variant, dama_rule_set rule_set,
                              const dama_position *position, dama_draw_state draw, bool can_move)
{
    const dama_rules *rules = variant->rules;
    return kit_outcome_by(variant, rules->facts.goal, &rules->draws[rule_set], position, draw,
                          can_move);
}
