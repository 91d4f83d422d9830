#include "runtime.h"

#include <dama/private/kit.h>

static const dama_variant *family_for(const dama_rules *rules)
{
    const dama_facts *facts = &rules->facts;
    const dama_hooks *hooks = &rules->hooks;
    unsigned ways =
        facts->man.moves | facts->man.captures | facts->king.moves | facts->king.captures;

    if (dama_board_span(&facts->board) > 64)
        return &kit_wide_functions;
    if (hooks->rank || hooks->prey_of_men || hooks->may_end || hooks->quiet_targets ||
        (ways & DAMA_DIAGONAL && ways & DAMA_ORTHOGONAL))
        return &kit_narrow_functions;
    return ways & DAMA_DIAGONAL ? &kit_diagonal_functions : &kit_straight_functions;
}

void dama_kit_bind(dama_variant *descriptor, const dama_rules *rules)
{
    const dama_variant *functions = family_for(rules);

    descriptor->abi = DAMA_ABI_VERSION;
    descriptor->size = sizeof *descriptor;
    descriptor->facts = &rules->facts;
    descriptor->rules = rules;
    descriptor->legal_moves = functions->legal_moves;
    descriptor->must_capture = functions->must_capture;
    descriptor->count_moves = functions->count_moves;
    descriptor->next_legs = functions->next_legs;
    if (!descriptor->outcome)
        descriptor->outcome = dama_kit_outcome;
    if (!descriptor->advance)
        descriptor->advance = dama_kit_advance;
    descriptor->next_stops = functions->next_stops;
    descriptor->explain = functions->explain;
}
