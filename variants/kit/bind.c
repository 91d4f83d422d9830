#include "runtime.h"

#include <dama/kit.h>

void dama_kit_bind(dama_variant *descriptor, const dama_rules *rules)
{
    const dama_variant *functions =
        dama_board_span(&rules->facts.board) > 64 ? &kit_wide_functions : &kit_narrow_functions;

    descriptor->abi = DAMA_ABI_VERSION;
    descriptor->size = sizeof *descriptor;
    descriptor->facts = &rules->facts;
    descriptor->rules = rules;
    descriptor->rules_size = sizeof *rules;
    descriptor->legal_moves = functions->legal_moves;
    descriptor->who_must_capture = functions->who_must_capture;
    descriptor->count_moves = functions->count_moves;
    descriptor->next_legs = functions->next_legs;
    if (!descriptor->outcome)
        descriptor->outcome = dama_kit_outcome;
    if (!descriptor->advance)
        descriptor->advance = dama_kit_advance;
    descriptor->explain = functions->explain;
}
