#include "rules.h"

#include "formats/binary.h"
#include "formats/fingerprint.h"
#include "worth.h"

#include <dama/private/turn.h>

enum {
    SMALL_ENDING = 4, /* pieces */
    SMALL_SAMPLES = 24,
    LARGE_SAMPLES = 3,
    TRIES = 64,        /* to place a piece, on a board that may have no room for it */
    LONG_COUNT = 30000 /* beyond any limit, so that the outcome is sure to describe that count */
};

static dama_set set_swapped(const dama_topology *topology, dama_set cells)
{
    dama_set swapped = DAMA_EMPTY_SET;
    while (dama_set_any(cells))
        swapped = dama_set_with(swapped, topology->square[dama_set_pop(&cells)].swapped);
    return swapped;
}

dama_position position_swapped(const dama_topology *topology, const dama_position *position)
{
    return (dama_position){
        .pieces = { set_swapped(topology, position->pieces[DAMA_BLACK]),
                    set_swapped(topology, position->pieces[DAMA_WHITE]) },
        .kings = set_swapped(topology, position->kings),
        .turn = dama_opponent(position->turn),
    };
}

bool rules_converts(const table_rules *rules, const dama_position *before, const dama_move *move,
                    const dama_position *after)
{
    if (!rules_irreversible(rules, before, move))
        return false;
    dama_draw_state running = { .counts = { 1, 1, 1 } };
    running =
        rules->variant->advance(rules->variant, rules->rule_set, running, before, move, after);
    return !(running.counts[0] | running.counts[1] | running.counts[2]);
}

static void drop(const dama_topology *topology, dama_position *position, dama_side side, bool king,
                 uint64_t *state)
{
    for (int tries = 0; tries < TRIES; tries++) {
        int y = sample_below(state, topology->height), x = sample_below(state, topology->width);
        int cell = topology->cell_at[y][x];
        if (cell == DAMA_NO_CELL || dama_set_has(dama_occupied(position), cell) ||
            (!king && dama_set_has(topology->far_row[side], cell)))
            continue;
        position->pieces[side] = dama_set_with(position->pieces[side], cell);
        if (king)
            position->kings = dama_set_with(position->kings, cell);
        return;
    }
}

static dama_position scatter(const dama_topology *topology, ending e, uint64_t *state)
{
    dama_position position = { .turn = (dama_side)sample_below(state, 2) };
    for (dama_side side = DAMA_WHITE; side <= DAMA_BLACK; side++)
        for (int i = 0; i < ending_side(e, side); i++)
            drop(topology, &position, side, i < e.kings[side], state);
    return position;
}

/* Every ending gets some, since a draw rule may hold in just one. */
static int samples_of(ending e)
{
    if (!ending_side(e, DAMA_WHITE) || !ending_side(e, DAMA_BLACK) ||
        ending_pieces(e) > MOST_PIECES)
        return 0;
    return ending_pieces(e) <= SMALL_ENDING ? SMALL_SAMPLES : LARGE_SAMPLES;
}

static uint64_t mark_of(const dama_topology *topology, int cell, bool swapped)
{
    const dama_square *square = &topology->square[swapped ? topology->square[cell].swapped : cell];
    return checksum_add(checksum_add(0, square->y), square->x);
}

/* Everything that the solver would ask about a position. That of a swapped one is given in the
 * squares of the original, so the two are equal if the colours play alike. */
static uint64_t digest_of(const table_rules *rules, const dama_turn *turn, bool swapped)
{
    const dama_topology *topology = rules->variant->topology;
    dama_outcome standing = rules_outcome(rules, &turn->position, turn->legal.count > 0);
    if (standing.result != DAMA_ONGOING)
        return (uint64_t)worth_of_result(standing.result, turn->position.turn);

    uint64_t sum = checksum_add(0, (uint64_t)plies_left(standing));
    for (size_t i = 0; i < turn->legal.count; i++) {
        const dama_move *move = &turn->legal.moves[i];
        dama_position after = dama_play(rules->variant, &turn->position, move);
        uint64_t one = 2U * move->crowns + rules_converts(rules, &turn->position, move, &after);
        for (dama_set captured = move->captured; dama_set_any(captured);)
            one += mark_of(topology, dama_set_pop(&captured), swapped);
        one = checksum_add(one, mark_of(topology, move->from, swapped));
        sum += checksum_add(checksum_add(one, 0), mark_of(topology, move->to, swapped));
    }
    return sum;
}

static int plies_left_at(const table_rules *rules, const dama_position *position,
                         dama_draw_state draw)
{
    return plies_left(
        rules->variant->outcome(rules->variant, rules->rule_set, position, draw, true));
}

/* A distance proves nothing unless a ply uses up at most one ply of a running count. */
static bool counts_steadily(const table_rules *rules, const dama_position *before,
                            const dama_move *move)
{
    const dama_variant *variant = rules->variant;
    dama_position after = dama_play(variant, before, move);
    int afresh = plies_left(rules_outcome(rules, &after, true));

    for (int i = 0; i < DAMA_DRAW_COUNTS; i++) {
        dama_draw_state draw = { 0 };
        draw.counts[i] = LONG_COUNT;
        int left = plies_left_at(
            rules, &after, variant->advance(variant, rules->rule_set, draw, before, move, &after));
        if (left < afresh && left < plies_left_at(rules, before, draw) - 1)
            return false;
    }
    return true;
}

static bool study_sample(table_rules *rules, const dama_position *position, dama_turn *turn,
                         dama_error *err)
{
    const dama_variant *variant = rules->variant;
    if (!dama_turn_set(turn, variant, position))
        return dama_fail(err, "out of memory");
    if (turn->legal.count && rules_outcome(rules, position, true).result == DAMA_ONGOING &&
        !counts_steadily(rules, position, &turn->legal.moves[0]))
        return dama_fail(err,
                         "%s can have no endgame tables: one of its draw limits shrinks while the "
                         "count is running",
                         variant->name);

    uint64_t digest = digest_of(rules, turn, false);
    rules->fingerprint = checksum_add(rules->fingerprint, digest);
    if (!rules->symmetric)
        return true;
    dama_position swapped = position_swapped(variant->topology, position);
    if (!dama_turn_set(turn, variant, &swapped))
        return dama_fail(err, "out of memory");
    rules->symmetric = digest_of(rules, turn, true) == digest;
    return true;
}

bool rules_study(table_rules *rules, const dama_variant *variant, dama_rule_set rule_set,
                 dama_error *err)
{
    const dama_topology *topology = variant->topology;
    *rules = (table_rules){
        .variant = variant,
        .rule_set = rule_set,
        .symmetric = topology->square[topology->order[0]].swapped != DAMA_NO_CELL,
        .men_retreat = variant->facts->man.moves & (DAMA_BACKWARD | DAMA_BACKWARD_DIAGONAL),
    };
    if (variant->next_word)
        return dama_fail(err,
                         "%s can have no endgame tables: its positions remember more than where "
                         "the pieces stand",
                         variant->name);

    dama_turn turn = { 0 };
    uint64_t state = 0;
    variant_id id;
    bool good = variant_identify(&id, variant, err);
    rules->fingerprint = id.fingerprint;
    for (int code = 0; code < ENDING_CODES; code++) {
        ending e = ending_with_code(code);
        for (int left = samples_of(e); good && left > 0; left--) {
            dama_position position = scatter(topology, e, &state);
            good = study_sample(rules, &position, &turn, err);
        }
    }
    dama_turn_free(&turn);
    rules->fingerprint = checksum_add(rules->fingerprint, rules->symmetric);
    return good;
}
