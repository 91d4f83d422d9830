/* The terms of the evaluation that depend on how pieces stand to one another. */
#include "evaluator.h"

#include "support/cpu.h"

#include <dama/bitboard.h>

#include <stdlib.h>

enum {
    MEN_IN_A_KING = 3 /* only for telling who is ahead, which no weight should be able to upset */
};

/* A position as one side sees it. */
typedef struct outlook {
    const evaluator *e;
    dama_layout layout;
    dama_side us, them;
    dama_set men, kings, their_men, their_kings, empty;
    bool kings_fly;
} outlook;

DAMA_INLINE outlook outlook_of(const evaluator *e, const dama_position *position, dama_side us,
                               bool wide)
{
    dama_layout layout = { e->variant->topology, .wide = wide };
    dama_side them = dama_opponent(us);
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
    unsigned by_men = o->e->man[side].captures;
    unsigned by_kings = dama_set_any(kings) ? o->e->king[side].captures : 0;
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
    unsigned lines = o->e->man[DAMA_WHITE].captures | o->e->man[DAMA_BLACK].captures;
    int pairs = 0;
    DAMA_FOR_EACH_DIRECTION(direction, lines & 0x0f) {
        pairs += dama_set_count(dama_set_and(dama_step(o->layout, o->men, direction), o->men));
    }
    return pairs;
}

DAMA_INLINE int mobility(const outlook *o)
{
    int moves = 0;
    DAMA_FOR_EACH_DIRECTION(direction, o->e->man[o->us].moves) {
        moves += dama_set_count(dama_set_and(dama_step(o->layout, o->men, direction), o->empty));
    }
    if (!dama_set_any(o->kings))
        return moves;

    dama_set reach = DAMA_EMPTY_SET;
    DAMA_FOR_EACH_DIRECTION(direction, o->e->king[o->us].moves) {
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
    DAMA_FOR_EACH_DIRECTION(direction, o->e->king[o->us].captures) {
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
                               bool wide)
{
    const int *weight = e->weight[side];
    outlook o = outlook_of(e, position, side, wide);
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

DAMA_INLINE int relations(const evaluator *e, const dama_position *position, bool wide)
{
    return side_relations(e, position, DAMA_WHITE, wide) -
           side_relations(e, position, DAMA_BLACK, wide);
}

static int narrow_relations(const evaluator *e, const dama_position *position)
{
    return relations(e, position, false);
}

static int wide_relations(const evaluator *e, const dama_position *position)
{
    return relations(e, position, true);
}

CPU_MODERN static int modern_narrow_relations(const evaluator *e, const dama_position *position)
{
    return relations(e, position, false);
}

CPU_MODERN static int modern_wide_relations(const evaluator *e, const dama_position *position)
{
    return relations(e, position, true);
}

relations_function *relations_for(const dama_topology *topology)
{
    if (cpu_is_modern())
        return topology->wide ? modern_wide_relations : modern_narrow_relations;
    return topology->wide ? wide_relations : narrow_relations;
}
