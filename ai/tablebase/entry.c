/* The solver's inner loops. A move within an ending is followed by its index alone. */
#include "draft.h"

#include "worth.h"

/* One piece taken off the board and the turn passed, which is most of a move or of its undoing. */
typedef struct lifted {
    int cell;
    const group *group;
    int others[MOST_PIECES]; /* the cells of the rest of its group, ascending */
    uint64_t
        bases[MOST_PIECES]; /* the index less its own term, by how many of those are below it */
} lifted;

DAMA_INLINE void lift(const numbering *n, const entry *e, dama_side side, int cell, lifted *piece)
{
    int which = group_of(side, dama_set_has(e->position.kings, cell));
    const group *g = &n->groups[which];
    const uint64_t(*terms)[DAMA_MAX_CELLS] = &n->terms[g->first];
    dama_set rest = dama_set_without(group_pieces(&e->position, which), cell);
    uint64_t passed = e->position.turn ? e->index - n->turn_stride : e->index + n->turn_stride;
    int below = 0;

    piece->cell = cell;
    piece->group = g;
    piece->bases[0] = 0;
    for (int i = 0; i < g->pieces - 1; i++) {
        int other = piece->others[i] = dama_set_pop(&rest);
        piece->bases[i + 1] = piece->bases[i] + terms[i][other] - terms[i + 1][other];
        below += other < cell;
    }
    uint64_t offset = passed - terms[below][cell] - piece->bases[below];
    for (int i = 0; i < g->pieces; i++)
        piece->bases[i] += offset;
}

DAMA_INLINE uint64_t put_down(const numbering *n, const lifted *piece, int cell)
{
    int below = 0;
    for (int i = 0; i < piece->group->pieces - 1; i++)
        below += piece->others[i] < cell;
    return piece->bases[below] + n->terms[piece->group->first + below][cell];
}

bool entry_decode(const draft *d, entry *e)
{
    const numbering *n = &d->numbering;
    dama_set sets[GROUPS], occupied = DAMA_EMPTY_SET;
    bool apart = true;

    for (int which = 0; which < GROUPS; which++) {
        const group *g = &n->groups[which];
        sets[which] = d->placements[which][g->pieces ? e->index / g->stride % g->placements : 0];
        apart &= !dama_set_meets(sets[which], occupied);
        occupied = dama_set_or(occupied, sets[which]);
    }
    e->position = (dama_position){
        .kings = dama_set_or(sets[group_of(DAMA_WHITE, true)], sets[group_of(DAMA_BLACK, true)]),
        .turn = (dama_side)(e->index / n->turn_stride % 2),
    };
    for (dama_side side = DAMA_WHITE; side <= DAMA_BLACK; side++)
        e->position.pieces[side] =
            dama_set_or(sets[group_of(side, false)], sets[group_of(side, true)]);
    return apart;
}

static int greater(int a, int b)
{
    return a > b ? a : b;
}

static int worth_of_leaving(const draft *d, const dama_position *before, const dama_move *move)
{
    dama_position after = dama_play(d->rules->variant, before, move);
    int worth = shelf_worth(d->below, &after);
    return worth == WORTH_UNKNOWN
               ? WORTH_UNKNOWN
               : worth_of_move(worth, rules_converts(d->rules, before, move, &after));
}

static bool converts(const draft *d, const dama_position *before, const dama_move *move)
{
    dama_position after = dama_play(d->rules->variant, before, move);
    return rules_converts(d->rules, before, move, &after);
}

static int best_move_worth(const draft *d, entry *e, const dama_move_list *legal)
{
    const numbering *n = &d->numbering;
    const dama_position *before = &e->position;
    const dama_move *move = legal->moves, *end = move + legal->count;
    int best = -WORTH_OVER, weakest_reply = WORTH_OVER;
    lifted piece;

    lift(n, e, before->turn, move->from, &piece);
    for (; move < end && best < WORTH_OVER - 1; move++) {
        if (move->from != piece.cell)
            lift(n, e, before->turn, move->from, &piece);
        bool by_man = !dama_set_has(before->kings, move->from);
        if (dama_set_any(move->captured) ||
            (by_man && (move->crowns || !dama_set_has(piece.group->cells, move->to)))) {
            int worth = worth_of_leaving(d, before, move);
            if (worth == WORTH_UNKNOWN)
                return WORTH_UNKNOWN;
            best = greater(best, worth);
            continue;
        }

        int reply = draft_worth(d, put_down(n, &piece, move->to));
        e->depends = true;
        if (by_man && reply && rules_irreversible(d->rules, before, move))
            best = greater(best, worth_of_move(reply, converts(d, before, move)));
        else
            weakest_reply = reply < weakest_reply ? reply : weakest_reply;
    }
    return greater(best, worth_of_move(weakest_reply, false));
}

int entry_worth(const draft *d, entry *e, const dama_move_list *legal)
{
    dama_outcome standing = rules_outcome(d->rules, &e->position, legal->count > 0);
    if (standing.result != DAMA_ONGOING || !legal->count)
        return worth_of_result(standing.result, e->position.turn);
    int best = best_move_worth(d, e, legal);
    return best == WORTH_UNKNOWN || worth_holds(best, plies_left(standing)) ? best
                                                                            : worth_sign(best);
}

/* A move from the position at `index` may now be worth `offer`, where it was worth `was`. A win
 * matters if it is the quickest. A loss matters only if that move was the one holding out. */
DAMA_INLINE void reconsider(draft *d, uint64_t index, int was, int offer)
{
    int worth = draft_worth(d, index);
    bool matters =
        offer > 0 ? offer > worth : (worth <= 0) & ((worth >= -WORTH_FAR) | (worth <= was));
    uint64_t bit = (uint64_t)matters << index % WORD;
    if (bit & ~atomic_load_explicit(&d->stale[index / WORD], memory_order_relaxed))
        atomic_fetch_or(&d->stale[index / WORD], bit);
}

/* Walks a piece back every way that it could have come, by the variant's facts. */
static void spread_along(draft *d, const entry *e, int cell, int was, int worth)
{
    const numbering *n = &d->numbering;
    const dama_facts *facts = d->rules->variant->facts;
    const dama_square *square = d->rules->variant->topology->square;
    dama_side mover = dama_opponent(e->position.turn);
    bool king = dama_set_has(e->position.kings, cell);
    bool slides = king && facts->king_range != DAMA_SHORT;
    unsigned directions = dama_directions_for(mover, king ? facts->king.moves : facts->man.moves);
    /* A man's move may or may not convert, so assume whichever would matter more. */
    int before = worth_of_move(was, false), offer = worth_of_move(worth, !king);
    lifted piece;

    lift(n, e, mover, cell, &piece);
    dama_set vacant = dama_set_minus(piece.group->cells, dama_occupied(&e->position));
    for (; directions; directions &= directions - 1) {
        int back = dama_opposite(__builtin_ctz(directions)), from = square[cell].neighbour[back];
        for (; from != DAMA_NO_CELL && dama_set_has(vacant, from);
             from = slides ? square[from].neighbour[back] : DAMA_NO_CELL)
            reconsider(d, put_down(n, &piece, from), before, offer);
    }
}

void entry_spread(draft *d, const entry *e, int was, int worth)
{
    for (dama_set moved = e->position.pieces[dama_opponent(e->position.turn)]; dama_set_any(moved);)
        spread_along(d, e, dama_set_pop(&moved), was, worth);
}
