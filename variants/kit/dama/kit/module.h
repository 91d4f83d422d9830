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

DAMA_INLINE kit_view kit_view_of(const dama_variant *variant)
{
    const dama_board *board = &(DAMA_KIT_RULES).facts.board;
    return (kit_view){ &(DAMA_KIT_RULES),
                       { variant->topology, board, dama_board_span(board) > 64 } };
}

#define DAMA_KIT_VARIANT                                                               \
    DAMA_VARIANT_HEADER, .facts = &(DAMA_KIT_RULES).facts, .rules = &(DAMA_KIT_RULES), \
                         .rules_size = sizeof(dama_rules), KIT_FUNCTIONS

#endif
