#include "probe.h"

#include "rules.h"

enum {
    TABLE_WIN = 25000,      /* between any evaluation and DAMA_DECISIVE */
    MOST_MEMORY = 512 << 20 /* once the open tables take up this much, a search does without */
};

static dama_side winner_of(int value, const dama_position *position)
{
    return value > 0 ? position->turn : dama_opponent(position->turn);
}

static void avoid_repeating(prober *p, const dama_ply *past)
{
    const table_rules *rules = &p->set->rules;
    dama_draw_state again = { .repeats = (uint16_t)(past->draw.repeats + 1) };
    if (rules->variant->outcome(rules->variant, rules->rule_set, &past->position, again, true)
            .result != DAMA_DRAW)
        return;

    int value = table_set_value(p->set, &past->position);
    int *safe = &p->safe_distance[winner_of(value, &past->position)];
    if (value != VALUE_DRAW && value_holds(value, *safe))
        *safe = value_distance(value);
}

prober prober_for(table_set *set, int most_pieces, const dama_game *game)
{
    ending e = ending_of(&dama_game_turn(game)->position);
    prober p = { set, most_pieces, ending_code(e), { INT_MAX, INT_MAX } };

    /* The present position counts too, since a search looks up those that come after it. */
    for (size_t ply = dama_game_ply(game); ending_pieces(e) <= most_pieces; ply--) {
        const dama_ply *then = dama_game_at(game, ply);
        avoid_repeating(&p, then);
        if (ply == 0 ||
            rules_irreversible(&set->rules, &dama_game_at(game, ply - 1)->position, &then->move))
            break;
    }
    return p;
}

static probe_result result_at(const prober *p, const dama_position *position, dama_outcome standing)
{
    int value = table_set_value(p->set, position), plies = plies_left(standing);
    int safe = p->safe_distance[winner_of(value, position)];
    if (safe < plies && ending_code(ending_of(position)) == p->ending_code)
        plies = safe;
    return (probe_result){ value, value_holds(value, plies) };
}

probe_result prober_result(const prober *p, const dama_game *game)
{
    const dama_position *position = &dama_game_turn(game)->position;
    dama_outcome standing = dama_game_outcome(game);
    if (standing.result != DAMA_ONGOING)
        return (probe_result){ value_of_result(standing.result, position->turn), true };
    prober now = prober_for(p->set, DAMA_TABLE_PIECES, game);
    return result_at(&now, position, standing);
}

dama_verdict result_verdict(probe_result result)
{
    if (!result.proven)
        return DAMA_UNSOLVED;
    return result.value > 0 ? DAMA_WON : result.value < 0 ? DAMA_LOST : DAMA_DRAWN;
}

int result_score(probe_result result, int ply)
{
    int distance = value_distance(result.value);
    if (!result.proven)
        return value_sign(result.value);
    return value_sign(result.value) * (distance ? TABLE_WIN - ply - distance : DAMA_WIN - ply);
}

bool tablebase_look_up(const prober *p, const dama_position *position, dama_outcome standing,
                       int ply, int *score)
{
    if (p->set->memory > MOST_MEMORY)
        return false;
    probe_result result = result_at(p, position, standing);
    *score = result_score(result, ply);
    return result.proven;
}
