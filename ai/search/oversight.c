#include "oversight.h"

#include "support/random.h"

#include <stdlib.h>

enum {
    CERTAIN = 1 << 20
};

/* In jumps. A king's flight counts for as many as would cover it. */
static int length_of(const dama_topology *topology, const dama_move *move)
{
    const dama_square *from = &topology->square[move->from], *to = &topology->square[move->to];
    int across = abs(to->x - from->x) / 2, along = abs(to->y - from->y) / 2;
    int flight = across > along ? across : along, victims = dama_set_count(move->captured);
    return victims > flight ? victims : flight;
}

static bool takes_backward(const dama_topology *topology, dama_side side, const dama_move *move)
{
    int rank = dama_rank_for(topology, side, move->from);
    for (dama_set victims = move->captured; dama_set_any(victims);)
        if (dama_rank_for(topology, side, dama_set_pop(&victims)) <= rank)
            return true;
    return false;
}

static int reduced(const worker *w, int chance, dama_margin miss)
{
    return chance * (100 - w->margins[miss]) / 100;
}

static int chance_of_seeing(const worker *w, const frame *f, const dama_move *move)
{
    const dama_topology *topology = w->variant->topology;
    dama_side side = f->position.turn;
    int chance = reduced(w, CERTAIN, DAMA_MARGIN_MISS_ANY);
    for (int jumps = length_of(topology, move); jumps > 1; jumps--)
        chance = reduced(w, chance, DAMA_MARGIN_MISS_LONG);
    if (takes_backward(topology, side, move))
        chance = reduced(w, chance, DAMA_MARGIN_MISS_BACKWARD);
    if (!dama_set_equal(f->position.pieces[side], f[-1].position.pieces[side]))
        chance = reduced(w, chance, DAMA_MARGIN_MISS_SACRIFICE);
    return chance;
}

/* The draw depends on the seed and the capture alone. So a capture that is missed is missed in
 * every line, and at every move of the game, until it is played. */
static bool sees(const worker *w, const frame *f, const dama_move *move)
{
    uint64_t random = dama_hash_mix(w->search->request->seed, move_code(move));
    return !dama_set_any(move->captured) ||
           (int)random_below(&random, CERTAIN) < chance_of_seeing(w, f, move);
}

bool overlook_captures(const worker *w, frame *f)
{
    size_t kept = 0;
    for (size_t i = 0; i < f->moves.count; i++)
        if (sees(w, f, &f->moves.moves[i]))
            f->moves.moves[kept++] = f->moves.moves[i];
    f->moves.count = kept;
    return !kept;
}
