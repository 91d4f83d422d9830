/* The terms of the evaluation that depend on how pieces stand to one another. */
#include "evaluator.h"

#include <dama/bitboard.h>

#include <stdlib.h>

enum {
    MEN_IN_A_KING = 3 /* only for telling who is ahead, which no weight should be able to upset */
};

/* What the compiler may take for granted in one copy of the evaluation. */
typedef struct given {
    bool wide;
    const dama_gait *man, *king; /* NULL if they are only known at run time */
} given;

/* A position as one side sees it. */
typedef struct outlook {
    const evaluator *e;
    dama_layout layout;
    dama_side us, them;
    dama_set men, kings, their_men, their_kings, empty;
    dama_gait man[2], king[2]; /* by side, as White sees them */
    bool kings_fly;
} outlook;

DAMA_INLINE dama_gait gait_for(dama_side side, const dama_gait *gait)
{
    return (dama_gait){ dama_directions_for(side, gait->moves),
                        dama_directions_for(side, gait->captures) };
}

DAMA_INLINE outlook outlook_of(const evaluator *e, const dama_position *position, dama_side us,
                               given known)
{
    dama_layout layout = { e->variant->topology, .wide = known.wide };
    dama_side them = dama_opponent(us);
    const dama_gait *man = known.man ? known.man : &e->variant->facts->man;
    const dama_gait *king = known.king ? known.king : &e->variant->facts->king;
    return (outlook){
        .e = e,
        .layout = layout,
        .us = us,
        .them = them,
        .men = dama_trim(layout, dama_men_of(position, us)),
        .kings = dama_trim(layout, dama_kings_of(position, us)),
        .their_men = dama_trim(layout, dama_men_of(position, them)),
        .their_kings = dama_trim(layout, dama_kings_of(position, them)),
        .empty = dama_trim(layout, dama_set_minus(layout.topology->cells, dama_occupied(position))),
        .man = { gait_for(DAMA_WHITE, man), gait_for(DAMA_BLACK, man) },
        .king = { gait_for(DAMA_WHITE, king), gait_for(DAMA_BLACK, king) },
        .kings_fly = e->variant->facts->king_range != DAMA_SHORT,
    };
}

/* `kings`, and the cells that they can slide to along one direction. */
DAMA_INLINE dama_set run_up(const outlook *o, dama_set kings, int direction, dama_set empty)
{
    dama_set reach = kings;
    while (o->kings_fly && dama_set_any(kings))
        reach = dama_set_or(reach, dama_slide(o->layout, dama_set_pop(&kings), direction, empty));
    return reach;
}

/* The cells on which a piece could be jumped by these men and kings of `side`. */
DAMA_INLINE dama_set under_attack(const outlook *o, dama_side side, dama_set men, dama_set kings,
                                  dama_set empty)
{
    unsigned by_men = o->man[side].captures;
    unsigned by_kings = dama_set_any(kings) ? o->king[side].captures : 0;
    dama_set attacked = DAMA_EMPTY_SET;
    DAMA_FOR_EACH_DIRECTION(direction, by_men | by_kings) {
        dama_set from = by_men >> direction & 1 ? men : DAMA_EMPTY_SET;
        if (by_kings >> direction & 1)
            from = dama_set_or(from, run_up(o, kings, direction, empty));
        attacked = dama_set_or(attacked, dama_set_and(dama_step(o->layout, from, direction),
                                                      dama_step_back(o->layout, empty, direction)));
    }
    return attacked;
}

DAMA_INLINE int support(const outlook *o)
{
    unsigned lines = o->man[DAMA_WHITE].captures | o->man[DAMA_BLACK].captures;
    int pairs = 0;
    DAMA_FOR_EACH_DIRECTION(direction, lines & 0x0f) {
        pairs += dama_set_count(dama_set_and(dama_step(o->layout, o->men, direction), o->men));
    }
    return pairs;
}

DAMA_INLINE int mobility(const outlook *o)
{
    int moves = 0;
    DAMA_FOR_EACH_DIRECTION(direction, o->man[o->us].moves) {
        moves += dama_set_count(dama_set_and(dama_step(o->layout, o->men, direction), o->empty));
    }
    if (!dama_set_any(o->kings))
        return moves;

    dama_set reach = DAMA_EMPTY_SET;
    DAMA_FOR_EACH_DIRECTION(direction, o->king[o->us].moves) {
        dama_set from = run_up(o, o->kings, direction, o->empty);
        reach = dama_set_or(reach, dama_step(o->layout, from, direction));
    }
    dama_set unsafe =
        under_attack(o, o->them, o->their_men, o->their_kings, dama_set_or(o->empty, o->kings));
    return moves + dama_set_count(dama_set_minus(dama_set_and(reach, o->empty), unsafe));
}

DAMA_INLINE int open_lines(const outlook *o)
{
    dama_set open = DAMA_EMPTY_SET;
    if (!dama_set_any(o->kings))
        return 0;
    DAMA_FOR_EACH_DIRECTION(direction, o->king[o->us].captures) {
        open = dama_set_or(open, dama_set_and(dama_step(o->layout, o->empty, direction),
                                              dama_step_back(o->layout, o->empty, direction)));
    }
    return dama_set_count(dama_set_and(open, o->their_men));
}

DAMA_INLINE int threats(const outlook *o)
{
    return dama_set_count(dama_set_and(under_attack(o, o->us, o->men, o->kings, o->empty),
                                       dama_set_or(o->their_men, o->their_kings)));
}

/* Only the leading runner counts, for less the further it has to go or if a king may catch it. */
DAMA_INLINE int free_run(const outlook *o, int weight)
{
    const dama_topology *topology = o->layout.topology;
    int furthest = 0;
    for (dama_set men = dama_set_and(o->men, o->e->far_half[o->us]); dama_set_any(men);) {
        int cell = dama_set_pop(&men);
        if (!dama_set_meets(o->e->interceptors[o->us][cell], o->their_men) &&
            dama_rank_for(topology, o->us, cell) > furthest)
            furthest = dama_rank_for(topology, o->us, cell);
    }
    if (!furthest)
        return 0;
    int steps = topology->height - 1 - furthest;
    int worth = weight * 4 / (3 + (steps ? steps : 1));
    return o->kings_fly && dama_set_any(o->their_kings) ? worth / 4 : worth;
}

/* Kings that step must close in, and a search alone cannot see that far. */
DAMA_INLINE int pursuit(const outlook *o)
{
    const dama_topology *topology = o->layout.topology;
    int across = topology->width + topology->height, nearness = 0;
    for (dama_set kings = o->kings; dama_set_any(kings);) {
        const dama_square *king = &topology->square[dama_set_pop(&kings)];
        int nearest = across;
        for (dama_set prey = dama_set_or(o->their_men, o->their_kings); dama_set_any(prey);) {
            const dama_square *piece = &topology->square[dama_set_pop(&prey)];
            int distance = abs(king->x - piece->x) + abs(king->y - piece->y);
            nearest = distance < nearest ? distance : nearest;
        }
        nearness += (across - nearest) / 2;
    }
    return nearness;
}

DAMA_INLINE int when_ahead(const outlook *o, const int *weight)
{
    int lead = dama_set_count(o->men) - dama_set_count(o->their_men) +
               MEN_IN_A_KING * (dama_set_count(o->kings) - dama_set_count(o->their_kings));
    if (lead <= 0)
        return 0;

    int left = o->layout.topology->count - dama_set_count(o->empty);
    int gone = left < o->e->starting_pieces ? o->e->starting_pieces - left : 0;
    int sum = weight[DAMA_TERM_TRADE] * lead * gone / o->e->starting_pieces;
    return o->kings_fly ? sum : sum + weight[DAMA_TERM_PURSUIT] * pursuit(o);
}

DAMA_INLINE int side_relations(const evaluator *e, const dama_position *position, dama_side side,
                               given known)
{
    const int *weight = e->weight[side];
    outlook o = outlook_of(e, position, side, known);
    int sum = 0;

    if (weight[DAMA_TERM_SUPPORT])
        sum += weight[DAMA_TERM_SUPPORT] * support(&o);
    if (weight[DAMA_TERM_MOBILITY])
        sum += weight[DAMA_TERM_MOBILITY] * mobility(&o);
    if (weight[DAMA_TERM_OPEN_LINES])
        sum += weight[DAMA_TERM_OPEN_LINES] * open_lines(&o);
    if (weight[DAMA_TERM_THREAT])
        sum += weight[DAMA_TERM_THREAT] * threats(&o);
    if (weight[DAMA_TERM_FREE_RUN])
        sum += free_run(&o, weight[DAMA_TERM_FREE_RUN]);
    if (weight[DAMA_TERM_TRADE] || weight[DAMA_TERM_PURSUIT])
        sum += when_ahead(&o, weight);
    return sum;
}

DAMA_INLINE int relations(const evaluator *e, const dama_position *position, given known)
{
    return side_relations(e, position, DAMA_WHITE, known) -
           side_relations(e, position, DAMA_BLACK, known);
}

static int any_relations(const evaluator *e, const dama_position *position)
{
    return relations(e, position, (given){ .wide = true });
}

DAMA_MODERN static int wide_relations(const evaluator *e, const dama_position *position)
{
    return relations(e, position, (given){ .wide = true });
}

DAMA_MODERN static int narrow_relations(const evaluator *e, const dama_position *position)
{
    return relations(e, position, (given){ .wide = false });
}

/* The two commonest ways to move each get a copy with no tests of direction. */
static const dama_gait diagonal[] = { { DAMA_FORWARD_DIAGONAL, DAMA_DIAGONAL },
                                      { DAMA_DIAGONAL, DAMA_DIAGONAL } };
static const dama_gait straight[] = { { DAMA_FORWARD | DAMA_SIDEWAYS,
                                        DAMA_FORWARD | DAMA_SIDEWAYS },
                                      { DAMA_ORTHOGONAL, DAMA_ORTHOGONAL } };

DAMA_MODERN static int diagonal_relations(const evaluator *e, const dama_position *position)
{
    return relations(e, position, (given){ false, &diagonal[0], &diagonal[1] });
}

DAMA_MODERN static int straight_relations(const evaluator *e, const dama_position *position)
{
    return relations(e, position, (given){ false, &straight[0], &straight[1] });
}

static bool moves_like(const dama_facts *facts, const dama_gait gaits[2])
{
    return facts->man.moves == gaits[0].moves && facts->man.captures == gaits[0].captures &&
           facts->king.moves == gaits[1].moves && facts->king.captures == gaits[1].captures;
}

relations_function *relations_for(const dama_variant *variant)
{
    if (!variant->modern)
        return any_relations;
    if (variant->topology->wide)
        return wide_relations;
    if (moves_like(variant->facts, diagonal))
        return diagonal_relations;
    return moves_like(variant->facts, straight) ? straight_relations : narrow_relations;
}
