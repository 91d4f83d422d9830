#include "oracle.h"

#include "support/testing.h"

#include <dama/private/turn.h>

enum {
    SLOTS = 1 << 21
};

/* Adds the state if it is new. */
static uint32_t find(oracle *o, const dama_position *position, dama_draw_state draw)
{
    uint64_t slot = dama_position_hash(position);
    for (int i = 0; i < DAMA_DRAW_COUNTS; i++)
        slot = dama_hash_mix(slot, draw.counts[i]);
    for (slot %= SLOTS; o->by_hash[slot]; slot = (slot + 1) % SLOTS) {
        const state *s = &o->states[o->by_hash[slot] - 1];
        if (dama_position_equal(&s->position, position) &&
            memcmp(s->draw.counts, draw.counts, sizeof draw.counts) == 0)
            return o->by_hash[slot] - 1;
    }
    if (o->count > SLOTS / 2 || !ARRAY_RESERVE(o->states, o->capacity, o->count + 1))
        cr_assert_fail("the game is too large for the oracle");
    o->states[o->count] = (state){ *position, draw };
    o->by_hash[slot] = (uint32_t)++o->count;
    return o->by_hash[slot] - 1;
}

static void list_positions(oracle *o, dama_position position, int square, int pieces)
{
    const dama_topology *topology = o->variant->topology;
    if (dama_set_any(position.pieces[DAMA_WHITE]) && dama_set_any(position.pieces[DAMA_BLACK]))
        find(o, &position, (dama_draw_state){ 0 });

    for (; pieces > 0 && square < topology->count; square++) {
        int cell = topology->order[square];
        for (dama_side side = DAMA_WHITE; side <= DAMA_BLACK; side++) {
            dama_position more = position;
            more.pieces[side] = dama_set_with(more.pieces[side], cell);
            if (!dama_set_has(topology->far_row[side], cell))
                list_positions(o, more, square + 1, pieces - 1);
            more.kings = dama_set_with(more.kings, cell);
            list_positions(o, more, square + 1, pieces - 1);
        }
    }
}

static void list_moves(oracle *o, size_t index, dama_turn *turn)
{
    const dama_variant *variant = o->variant;
    state s = o->states[index];
    dama_turn_set(turn, variant, &s.position);
    dama_result result =
        variant->outcome(variant, DAMA_STANDARD, &s.position, s.draw, turn->legal.count).result;

    s.first_move = o->next_count;
    s.moves = result == DAMA_ONGOING ? turn->legal.count : 0;
    s.verdict = DAMA_DRAWN;
    if (result == DAMA_WHITE_WINS || result == DAMA_BLACK_WINS)
        s.verdict =
            (result == DAMA_WHITE_WINS) == (s.position.turn == DAMA_WHITE) ? DAMA_WON : DAMA_LOST;
    o->states[index] = s;

    if (!ARRAY_RESERVE(o->next, o->next_capacity, o->next_count + s.moves))
        cr_assert_fail("out of memory");
    for (const dama_move *move = turn->legal.moves; o->next_count < s.first_move + s.moves;
         move++) {
        dama_position after = dama_play(variant, &s.position, move);
        o->next[o->next_count++] = find(
            o, &after, variant->advance(variant, DAMA_STANDARD, s.draw, &s.position, move, &after));
    }
}

static bool decide(const oracle *o, state *s)
{
    size_t wins = 0, losses = 0;
    for (size_t i = 0; i < s->moves; i++) {
        dama_verdict reply = o->states[o->next[s->first_move + i]].verdict;
        wins += reply == DAMA_LOST;
        losses += reply == DAMA_WON;
    }
    s->verdict = wins ? DAMA_WON : losses == s->moves ? DAMA_LOST : DAMA_DRAWN;
    return s->verdict != DAMA_DRAWN;
}

oracle oracle_of(const dama_variant *variant, int pieces)
{
    oracle o = { variant, .by_hash = calloc(SLOTS, sizeof *o.by_hash) };
    dama_turn turn = { 0 };
    list_positions(&o, (dama_position){ .turn = DAMA_WHITE }, 0, pieces);
    list_positions(&o, (dama_position){ .turn = DAMA_BLACK }, 0, pieces);
    o.starts = o.count;
    for (size_t i = 0; i < o.count; i++)
        list_moves(&o, i, &turn);
    dama_turn_free(&turn);

    for (bool changed = true; changed;) {
        changed = false;
        for (size_t i = o.count; i-- > 0;)
            if (o.states[i].moves && o.states[i].verdict == DAMA_DRAWN)
                changed |= decide(&o, &o.states[i]);
    }
    return o;
}

void oracle_free(oracle *o)
{
    free(o->states);
    free(o->next);
    free(o->by_hash);
}

dama_verdict oracle_verdict(oracle *o, const dama_game *game)
{
    const dama_ply *now = dama_game_at(game, dama_game_ply(game));
    uint32_t index = find(o, &now->position, now->draw);
    return o->states[index].verdict;
}
