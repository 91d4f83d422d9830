#include "rules.h"

#include "formats/header.h"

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

bool rules_restarts_counts(const table_rules *rules, const dama_position *before,
                           const dama_move *move)
{
    const dama_variant *variant = rules->variant;
    dama_position after = dama_play(variant, before, move);
    dama_draw_state running = { .counts = { 1, 1, 1 } };
    running = variant->advance(variant, rules->rule_set, running, before, move, &after);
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
        position_add(position, side, king, cell);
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
        ending_pieces(e) > DAMA_TABLE_PIECES)
        return 0;
    return ending_pieces(e) <= SMALL_ENDING ? SMALL_SAMPLES : LARGE_SAMPLES;
}

static void mark_squares(table_rules *rules)
{
    const dama_topology *topology = rules->variant->topology;
    for (dama_set cells = topology->cells; dama_set_any(cells);) {
        int cell = dama_set_pop(&cells);
        const dama_square *square = &topology->square[cell];
        rules->marks[false][cell] = checksum_add(checksum_add(0, square->y), square->x);
        if (rules->symmetric)
            rules->marks[true][square->swapped] = rules->marks[false][cell];
    }
}

uint64_t rules_digest(const table_rules *rules, const dama_position *position,
                      const dama_move_list *legal, bool swapped)
{
    const uint64_t *marks = rules->marks[swapped];
    dama_outcome standing = rules_outcome(rules, position, legal->count > 0);
    if (standing.result != DAMA_ONGOING)
        return (uint64_t)value_of_result(standing.result, position->turn);

    uint64_t sum = checksum_add(0, (uint64_t)plies_left(standing));
    for (const dama_move *move = legal->moves; move < legal->moves + legal->count; move++) {
        uint64_t one = 2U * move->crowns + rules_converts(rules, position, move);
        for (dama_set captured = move->captured; dama_set_any(captured);)
            one += marks[dama_set_pop(&captured)];
        one = checksum_add(one, marks[move->from]);
        sum += checksum_add(checksum_add(one, 0), marks[move->to]);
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

static study_status refuse(const table_rules *rules, const char *reason, dama_error *err)
{
    dama_fail(err, "%s can have no endgame tables: %s", rules->variant->name, reason);
    return STUDY_REFUSED;
}

/* A hook can give men moves that the variant's facts do not show. */
static bool has_retreat(const dama_turn *turn)
{
    const dama_position *position = &turn->position;
    const dama_topology *topology = turn->variant->topology;
    for (const dama_move *m = turn->legal.moves; m < turn->legal.moves + turn->legal.count; m++)
        if (!dama_set_any(m->captured) && !dama_set_has(position->kings, m->from) &&
            dama_rank_for(topology, position->turn, m->to) <
                dama_rank_for(topology, position->turn, m->from))
            return true;
    return false;
}

static study_status study_sample(table_rules *rules, const dama_position *position, dama_turn *turn,
                                 dama_error *err)
{
    const dama_variant *variant = rules->variant;
    if (!dama_turn_set(turn, variant, position))
        return STUDY_NO_MEMORY;
    rules->men_retreat |= has_retreat(turn);
    if (turn->legal.count && rules_outcome(rules, position, true).result == DAMA_ONGOING &&
        !counts_steadily(rules, position, &turn->legal.moves[0]))
        return refuse(rules, "one of its draw limits shrinks while the count is running", err);

    uint64_t digest = rules_digest(rules, position, &turn->legal, false);
    rules->fingerprint = checksum_add(rules->fingerprint, digest);
    if (!rules->symmetric)
        return STUDY_DONE;
    dama_position swapped = position_swapped(variant->topology, position);
    if (!dama_turn_set(turn, variant, &swapped))
        return STUDY_NO_MEMORY;
    rules->symmetric = rules_digest(rules, &swapped, &turn->legal, true) == digest;
    return STUDY_DONE;
}

study_status rules_study(table_rules *rules, dama_error *err)
{
    const dama_variant *variant = rules->variant;
    const dama_topology *topology = variant->topology;
    variant_id id;
    if (variant->next_word && !variant->list_words)
        return refuse(
            rules,
            "its positions remember more than where the pieces stand, and it has no list_words()",
            err);
    if (!variant_identify(&id, variant, NULL))
        return STUDY_NO_MEMORY;

    rules->fingerprint = id.fingerprint;
    /* Nothing says what a word would be for the other colour. */
    rules->symmetric =
        !variant->next_word && topology->square[topology->order[0]].swapped != DAMA_NO_CELL;
    rules->men_retreat = variant->facts->man.moves & (DAMA_BACKWARD | DAMA_BACKWARD_DIAGONAL);
    mark_squares(rules);

    study_status status = STUDY_DONE;
    dama_turn turn = { 0 };
    uint64_t state = 0;
    for (int code = 0; code < ENDING_CODES; code++) {
        ending e = ending_with_code(code);
        for (int left = samples_of(e); status == STUDY_DONE && left > 0; left--) {
            dama_position position = scatter(topology, e, &state);
            status = study_sample(rules, &position, &turn, err);
        }
    }
    dama_turn_free(&turn);
    rules->fingerprint = checksum_add(rules->fingerprint, rules->symmetric);
    return status;
}
