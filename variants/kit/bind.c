/* Playing by rules that are only known at run time. */
#include "support/random.h"

#include <dama/kit/outcome.h>
#include <dama/private/kit.h>
#include <dama/private/turn.h>

enum {
    PLIES_TO_COMPARE = 20000,
    LONGEST_GAME = 200
};

/* The copies of runtime.c, in which only the functions are filled in. The first two serve any
 * rules. The others are quicker, for narrow boards with plain rules and four directions in use. */
extern const dama_variant kit_narrow_functions, kit_wide_functions;
extern const dama_variant kit_diagonal_functions, kit_straight_functions;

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
    return kit_outcome_by(variant, &rules->facts, &rules->draws[rule_set], position, draw,
                          can_move);
}

static const dama_variant *family_for(const dama_rules *rules)
{
    const dama_facts *facts = &rules->facts;
    const dama_hooks *hooks = &rules->hooks;
    unsigned ways =
        facts->man.moves | facts->man.captures | facts->king.moves | facts->king.captures;

    if (dama_board_span(&facts->board) > 64)
        return &kit_wide_functions;
    if (hooks->rank || hooks->prey_of_men || hooks->may_end || hooks->quiet_targets ||
        facts->optional_capture || rules->spares[0] || rules->spares[1] || rules->order[0] ||
        facts->removal == DAMA_REMOVE_TO_STACK || (ways & DAMA_DIAGONAL && ways & DAMA_ORTHOGONAL))
        return &kit_narrow_functions;
    return ways & DAMA_DIAGONAL ? &kit_diagonal_functions : &kit_straight_functions;
}

size_t dama_kit_legal_moves(const dama_variant *variant, const dama_position *position,
                            dama_move *moves, size_t capacity)
{
    return family_for(variant->rules)->legal_moves(variant, position, moves, capacity);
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
    descriptor->kit = functions;
    if (!descriptor->outcome)
        descriptor->outcome = dama_kit_outcome;
    if (!descriptor->advance)
        descriptor->advance = dama_kit_advance;
    if (!descriptor->next_legs) {
        descriptor->next_legs = functions->next_legs;
        descriptor->next_stops = functions->next_stops;
        descriptor->explain = functions->explain;
    }
}

/* Whether the variant and the kit have the same moves all through some random games. */
static bool plays_like_the_kit(const dama_variant *variant)
{
    dama_variant twin = *variant;
    dama_kit_bind(&twin, variant->rules);
    dama_turn own = { 0 }, kit = { 0 };
    dama_position position = variant->start;
    uint64_t random = 0;
    bool same = true;
    for (int ply = 1; same && ply <= PLIES_TO_COMPARE; ply++) {
        same = dama_turn_set(&own, variant, &position) && dama_turn_set(&kit, &twin, &position) &&
               own.legal.count == kit.legal.count;
        for (size_t i = 0; same && i < own.legal.count; i++)
            same = dama_turn_allows(&kit, &own.legal.moves[i]);
        position = same && own.legal.count && ply % LONGEST_GAME
                       ? dama_play(variant, &position,
                                   &own.legal.moves[random_below(&random, own.legal.count)])
                       : variant->start;
    }
    dama_turn_free(&own);
    dama_turn_free(&kit);
    return same;
}

/* A descriptor that does not say which functions are the kit's is judged by its moves. */
const char *dama_kit_replaced(const dama_variant *variant)
{
    const dama_variant *kit = variant->kit;
    if (kit ? variant->legal_moves != kit->legal_moves : !plays_like_the_kit(variant))
        return "legal_moves";
    if (kit && variant->count_moves && variant->count_moves != kit->count_moves)
        return "count_moves";
    if (kit && variant->must_capture && variant->must_capture != kit->must_capture)
        return "must_capture";
    return NULL;
}
