/* Compiles a generator for one constant table of rules. Include it once, after the table:
 *
 *     static const dama_rules rules = { ... };
 *
 *     #define DAMA_KIT_RULES rules
 *     #include <dama/kit/module.h>
 *
 *     const dama_variant dama_module = { DAMA_KIT_VARIANT, .name = "mine" };
 *
 * Names that start with kit_ or KIT_ are taken, and may change in any release. */
#ifndef DAMA_KIT_MODULE_H
#define DAMA_KIT_MODULE_H

#ifndef DAMA_KIT_RULES
#error "define DAMA_KIT_RULES as the name of a constant dama_rules first"
#endif

#include <dama/kit/generator.h>
#include <dama/kit/outcome.h>

DAMA_INLINE kit_view kit_view_of(const dama_variant *variant)
{
    const dama_board *board = &(DAMA_KIT_RULES).facts.board;
    return (kit_view){ &(DAMA_KIT_RULES),
                       { variant->topology, board, dama_board_span(board) > 64 },
                       &(DAMA_KIT_RULES).hooks,
                       DAMA_ANY_DIRECTION };
}

/* A variant that has this one for its base inherits these two, with rules of its own. */

static dama_outcome kit_outcome(const dama_variant *variant, dama_rule_set rule_set,
                                const dama_position *position, dama_draw_state draw, bool can_move)
{
    const dama_rules *own = &(DAMA_KIT_RULES);
    if (variant->rules != own)
        return dama_kit_outcome(variant, rule_set, position, draw, can_move);
    if (rule_set == DAMA_STANDARD)
        return kit_outcome_by(variant, &own->facts, &own->draws[DAMA_STANDARD], position, draw,
                              can_move);
    return kit_outcome_by(variant, &own->facts, &own->draws[DAMA_TOURNAMENT], position, draw,
                          can_move);
}

static dama_draw_state kit_advance(const dama_variant *variant, dama_rule_set rule_set,
                                   dama_draw_state draw, const dama_position *before,
                                   const dama_move *move, const dama_position *after)
{
    const dama_rules *own = &(DAMA_KIT_RULES);
    if (variant->rules != own)
        return dama_kit_advance(variant, rule_set, draw, before, move, after);
    if (rule_set == DAMA_STANDARD)
        return kit_advance_by(variant->topology, &own->draws[DAMA_STANDARD], draw, before, move,
                              after);
    return kit_advance_by(variant->topology, &own->draws[DAMA_TOURNAMENT], draw, before, move,
                          after);
}

static const dama_variant kit_functions __attribute__((unused)) = { KIT_FUNCTIONS };

#define DAMA_KIT_VARIANT                                                                        \
    DAMA_VARIANT_HEADER, .facts = &(DAMA_KIT_RULES).facts, .rules = &(DAMA_KIT_RULES),          \
                         .outcome = kit_outcome, .advance = kit_advance, .kit = &kit_functions, \
                         KIT_FUNCTIONS

#endif
