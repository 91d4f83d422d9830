#include "traits.h"

#include "support/memory.h"

#include <dama/private/turn.h>

enum {
    ENDING_PART = 4 /* of the pieces that a game starts with */
};

static bool captures(const dama_move *move)
{
    return dama_set_any(move->captured);
}

/* Whether the rules refuse some capture for the sake of another. */
static bool has_precedence(const dama_turn *turn)
{
    const dama_set empty = dama_set_minus(turn->variant->topology->cells, //
                                          dama_occupied(&turn->position));
    for (dama_set own = turn->position.pieces[turn->position.turn]; dama_set_any(own);) {
        dama_path path = { 2, { (uint8_t)dama_set_pop(&own) } };
        for (dama_set ends = empty; dama_set_any(ends);) {
            path.cells[1] = (uint8_t)dama_set_pop(&ends);
            dama_refusal_code code = dama_turn_explain(turn, &path).code;
            if (code == DAMA_REFUSED_TAKES_FEWER || code == DAMA_REFUSED_OUTRANKED)
                return true;
        }
    }
    return false;
}

static unsigned themes_of_move(const dama_turn *turn, const review_line *line, int ply)
{
    const dama_move *move = &line->moves[ply];
    if (ply % 2 == 0)
        return (unsigned)move->crowns << PUZZLE_BREAKTHROUGH |
               (unsigned)dama_set_meets(move->captured, turn->position.kings) << PUZZLE_KING_TRAP;
    if (!captures(move))
        return 0;
    /* Where the aim is to lose pieces, an offer needs no recapture to pay. */
    bool pays = captures(move + 1) || turn->variant->facts->goal == DAMA_GOAL_LOSE_ALL;
    return (unsigned)(!captures(move - 1) && pays) << PUZZLE_SHOT | (unsigned)has_precedence(turn)
                                                                        << PUZZLE_MAJORITY;
}

unsigned themes_of(const dama_variant *variant, const puzzle *p)
{
    bool is_ending = ENDING_PART * dama_set_count(dama_occupied(&p->start)) <=
                     dama_set_count(dama_occupied(&variant->start));
    unsigned themes = (unsigned)is_ending << PUZZLE_ENDING;
    dama_turn turn = { 0 };
    dama_position position = p->start;
    for (int ply = 0; ply < p->solution.length; ply++) {
        if (!dama_turn_set(&turn, variant, &position))
            allocated(NULL);
        themes |= themes_of_move(&turn, &p->solution, ply);
        position = dama_play(variant, &position, &p->solution.moves[ply]);
    }
    dama_turn_free(&turn);
    return themes;
}

/* Of the ends of every move, as the solver sees them from the first. `right` is 1 or -1. */
static uint64_t outline(const dama_topology *topology, const puzzle *p, int right)
{
    const dama_square *origin = &topology->square[p->solution.moves[0].from];
    int up = p->start.turn == DAMA_WHITE ? 1 : -1;
    uint64_t hash = 1;
    for (int i = 0; i < 2 * p->solution.length; i++) {
        const dama_move *move = &p->solution.moves[i / 2];
        const dama_square *end = &topology->square[i % 2 ? move->to : move->from];
        hash = dama_hash_mix(hash, (uint8_t)(right * (end->x - origin->x)));
        hash = dama_hash_mix(hash, (uint8_t)(up * (end->y - origin->y)));
    }
    return hash;
}

uint64_t combination_of(const dama_variant *variant, const puzzle *p)
{
    return outline(variant->topology, p, 1) + outline(variant->topology, p, -1);
}
