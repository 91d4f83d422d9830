/* Positions and moves: small values with no pointers, to be copied freely. */
#ifndef DAMA_POSITION_H
#define DAMA_POSITION_H

#include <dama/topology.h>

typedef struct dama_position {
    dama_set pieces[2]; /* by side, men and kings together */
    dama_set kings;     /* of both sides */
    uint64_t word;      /* the variant's own; 0 unless it says otherwise */
    dama_side turn;
} dama_position;

/* Routes that agree in all fields are one move. `to` may equal `from`, or be a captured
 * square. */
typedef struct dama_move {
    dama_set captured;
    uint8_t from, to;
    bool crowns;
    uint8_t order; /* 0 unless victims are stacked: then a bit for each, set for a king */
} dama_move;

/* One leg of a route. A quiet move has a single leg, whose victim is DAMA_NO_CELL. */
typedef struct dama_leg {
    uint8_t to, victim;
} dama_leg;

/* One way to make a move, or the first legs of one. */
typedef struct dama_route {
    uint8_t from, length;
    dama_leg legs[DAMA_MAX_CELLS];
} dama_route;

DAMA_INLINE int dama_route_end(const dama_route *route)
{
    return route->length ? route->legs[route->length - 1].to : route->from;
}

DAMA_INLINE bool dama_move_equal(const dama_move *a, const dama_move *b)
{
    return a->from == b->from && a->to == b->to && a->crowns == b->crowns && a->order == b->order &&
           dama_set_equal(a->captured, b->captured);
}

/* How many legs every route of the move has. */
DAMA_INLINE int dama_move_legs(const dama_move *move)
{
    return dama_set_any(move->captured) ? dama_set_count(move->captured) : 1;
}

DAMA_INLINE dama_set dama_occupied(const dama_position *position)
{
    return dama_set_or(position->pieces[DAMA_WHITE], position->pieces[DAMA_BLACK]);
}

DAMA_INLINE dama_set dama_men_of(const dama_position *position, dama_side side)
{
    return dama_set_minus(position->pieces[side], position->kings);
}

DAMA_INLINE dama_set dama_kings_of(const dama_position *position, dama_side side)
{
    return dama_set_and(position->pieces[side], position->kings);
}

DAMA_INLINE bool dama_position_equal(const dama_position *a, const dama_position *b)
{
    return dama_set_equal(a->pieces[DAMA_WHITE], b->pieces[DAMA_WHITE]) &&
           dama_set_equal(a->pieces[DAMA_BLACK], b->pieces[DAMA_BLACK]) &&
           dama_set_equal(a->kings, b->kings) && a->word == b->word && a->turn == b->turn;
}

/* Folds `value` into `hash` so that each of its bits affects the whole result. */
DAMA_INLINE uint64_t dama_hash_mix(uint64_t hash, uint64_t value)
{
    hash = (hash ^ value ^ value >> 31) * UINT64_C(0x9e3779b97f4a7c15);
    hash = (hash ^ hash >> 32) * UINT64_C(0xd6e8feb86659fd93);
    return hash ^ hash >> 29;
}

/* The same on every machine, but not from one release to the next: do not store it. */
DAMA_INLINE uint64_t dama_position_hash(const dama_position *position)
{
    const dama_set *pieces = position->pieces;
    /* Independent of each other, so that the processor can overlap them. */
    uint64_t hash = dama_hash_mix(UINT64_C(0x243f6a8885a308d3), pieces[DAMA_WHITE].low) +
                    dama_hash_mix(UINT64_C(0x13198a2e03707344), pieces[DAMA_BLACK].low) +
                    dama_hash_mix(UINT64_C(0xa4093822299f31d0), position->kings.low);
    if (pieces[DAMA_WHITE].high | pieces[DAMA_BLACK].high | position->kings.high | position->word) {
        hash = dama_hash_mix(hash, pieces[DAMA_WHITE].high);
        hash = dama_hash_mix(hash, pieces[DAMA_BLACK].high);
        hash = dama_hash_mix(dama_hash_mix(hash, position->kings.high), position->word);
    }
    return position->turn == DAMA_WHITE ? hash : ~hash;
}

#endif
