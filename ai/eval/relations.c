/* The terms of the evaluation that depend on how pieces stand to one another. */
#include "evaluator.h"

#include <dama/bitboard.h>

#include <stdlib.h>

enum {
    /* In halves of a man. They only tell who is ahead, which no weight should upset. */
    MAN = 2,
    SHORT_KING = 3,
    FLYING_KING = 6
};

/* What the compiler may take for granted in one copy of the evaluation. */
typedef struct constants {
    bool wide;
    const dama_gait *man, *king; /* NULL if they are only known at run time */
} constants;

/* A position as one side sees it. */
typedef struct side_view {
    const evaluator *e;
    dama_layout layout;
    dama_side us, them;
    dama_set men, kings, their_men, their_kings, empty;
    dama_gait man[2], king[2]; /* by side, as White sees them */
    bool kings_fly;
} side_view;

DAMA_INLINE dama_gait gait_for(dama_side side, const dama_gait *gait)
{
    return (dama_gait){ dama_directions_for(side, gait->moves),
                        dama_directions_for(side, gait->captures) };
}

DAMA_INLINE side_view view_of(const evaluator *e, const dama_position *position, dama_side us,
                              constants known)
{
    dama_layout layout = { e->variant->topology, .wide = known.wide };
    dama_side them = dama_opponent(us);
    const dama_gait *man = known.man ? known.man : &e->variant->facts->man;
    const dama_gait *king = known.king ? known.king : &e->variant->facts->king;
    return (side_view){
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
DAMA_INLINE dama_set king_reach(const side_view *v, dama_set kings, int direction, dama_set empty)
{
    dama_set reach = kings;
    while (v->kings_fly && dama_set_any(kings))
        reach = dama_set_or(reach, dama_slide(v->layout, dama_set_pop(&kings), direction, empty));
    return reach;
}

/* The cells on which a piece could be jumped by these men and kings of `side`. */
DAMA_INLINE dama_set under_attack(const side_view *v, dama_side side, dama_set men, dama_set kings,
                                  dama_set empty)
{
    unsigned by_men = v->man[side].captures;
    unsigned by_kings = dama_set_any(kings) ? v->king[side].captures : 0;
    dama_set attacked = DAMA_EMPTY_SET;
    DAMA_FOR_EACH_DIRECTION(direction, by_men | by_kings) {
        dama_set from = by_men >> direction & 1 ? men : DAMA_EMPTY_SET;
        if (by_kings >> direction & 1)
            from = dama_set_or(from, king_reach(v, kings, direction, empty));
        attacked = dama_set_or(attacked, dama_set_and(dama_step(v->layout, from, direction),
                                                      dama_step_back(v->layout, empty, direction)));
    }
    return attacked;
}

DAMA_INLINE int support(const side_view *v)
{
    unsigned lines = v->man[DAMA_WHITE].captures | v->man[DAMA_BLACK].captures;
    int pairs = 0;
    DAMA_FOR_EACH_DIRECTION(direction, lines & 0x0f) {
        pairs += dama_set_count(dama_set_and(dama_step(v->layout, v->men, direction), v->men));
    }
    return pairs;
}

DAMA_INLINE int mobility(const side_view *v)
{
    int moves = 0;
    DAMA_FOR_EACH_DIRECTION(direction, v->man[v->us].moves) {
        moves += dama_set_count(dama_set_and(dama_step(v->layout, v->men, direction), v->empty));
    }
    if (!dama_set_any(v->kings))
        return moves;

    dama_set reach = DAMA_EMPTY_SET;
    DAMA_FOR_EACH_DIRECTION(direction, v->king[v->us].moves) {
        dama_set from = king_reach(v, v->kings, direction, v->empty);
        reach = dama_set_or(reach, dama_step(v->layout, from, direction));
    }
    dama_set unsafe =
        under_attack(v, v->them, v->their_men, v->their_kings, dama_set_or(v->empty, v->kings));
    return moves + dama_set_count(dama_set_minus(dama_set_and(reach, v->empty), unsafe));
}

DAMA_INLINE int open_lines(const side_view *v)
{
    dama_set open = DAMA_EMPTY_SET;
    if (!dama_set_any(v->kings))
        return 0;
    DAMA_FOR_EACH_DIRECTION(direction, v->king[v->us].captures) {
        open = dama_set_or(open, dama_set_and(dama_step(v->layout, v->empty, direction),
                                              dama_step_back(v->layout, v->empty, direction)));
    }
    return dama_set_count(dama_set_and(open, v->their_men));
}

DAMA_INLINE int threats(const side_view *v)
{
    return dama_set_count(dama_set_and(under_attack(v, v->us, v->men, v->kings, v->empty),
                                       dama_set_or(v->their_men, v->their_kings)));
}

/* Only the leading runner counts, for less the further it has to go or if a king may catch it. */
DAMA_INLINE int free_run(const side_view *v, int weight)
{
    const dama_topology *topology = v->layout.topology;
    int furthest = 0;
    for (dama_set men = dama_set_and(v->men, v->e->far_half[v->us]); dama_set_any(men);) {
        int cell = dama_set_pop(&men);
        if (!dama_set_meets(v->e->interceptors[v->us][cell], v->their_men) &&
            dama_rank_for(topology, v->us, cell) > furthest)
            furthest = dama_rank_for(topology, v->us, cell);
    }
    if (!furthest)
        return 0;
    int steps = topology->rows - 1 - furthest;
    int bonus = weight * 4 / (3 + (steps ? steps : 1));
    return v->kings_fly && dama_set_any(v->their_kings) ? bonus / 4 : bonus;
}

/* The files and rows between these pieces and the nearest edges. */
DAMA_INLINE int centrality(const dama_topology *topology, dama_set pieces)
{
    int sum = 0;
    while (dama_set_any(pieces)) {
        const dama_square *square = &topology->square[dama_set_pop(&pieces)];
        sum += (topology->width - 1 - abs(2 * square->x - topology->width + 1)) / 2 +
               (topology->height - 1 - abs(2 * square->y - topology->height + 1)) / 2;
    }
    return sum;
}

/* Kings that step must close in and drive their prey to the edge, and a search alone cannot see
 * that far. Each is charged for its distance: to reward each for being near would make the exchange
 * that wins look like a loss. */
DAMA_INLINE int pursuit(const side_view *v)
{
    const dama_topology *topology = v->layout.topology;
    bool diagonal = v->king[v->us].moves & DAMA_DIAGONAL;
    int across = topology->width + topology->height, steps = 0;
    if (!dama_set_any(v->kings))
        return 0;
    for (dama_set kings = v->kings; dama_set_any(kings);) {
        const dama_square *king = &topology->square[dama_set_pop(&kings)];
        int nearest = across;
        for (dama_set prey = dama_set_or(v->their_men, v->their_kings); dama_set_any(prey);) {
            const dama_square *piece = &topology->square[dama_set_pop(&prey)];
            int files = abs(king->x - piece->x), rows = abs(king->y - piece->y);
            int distance = !diagonal ? files + rows : files > rows ? files : rows;
            nearest = distance < nearest ? distance : nearest;
        }
        steps += nearest;
    }
    return across - steps + centrality(topology, v->kings) - centrality(topology, v->their_kings);
}

DAMA_INLINE int when_ahead(const side_view *v, const int *weight)
{
    int lead = MAN * (dama_set_count(v->men) - dama_set_count(v->their_men)) +
               (v->kings_fly ? FLYING_KING : SHORT_KING) *
                   (dama_set_count(v->kings) - dama_set_count(v->their_kings));
    if (lead <= 0)
        return 0;

    int left = v->layout.topology->count - dama_set_count(v->empty);
    int gone = left < v->e->starting_pieces ? v->e->starting_pieces - left : 0;
    int sum = weight[DAMA_TERM_TRADE] * lead * gone / (MAN * v->e->starting_pieces);
    return v->kings_fly ? sum : sum + weight[DAMA_TERM_PURSUIT] * pursuit(v);
}

DAMA_INLINE int side_relations(const evaluator *e, const dama_position *position, dama_side side,
                               constants known)
{
    const int *weight = e->weight[side];
    side_view v = view_of(e, position, side, known);
    int sum = 0;

    if (weight[DAMA_TERM_SUPPORT])
        sum += weight[DAMA_TERM_SUPPORT] * support(&v);
    if (weight[DAMA_TERM_MOBILITY])
        sum += weight[DAMA_TERM_MOBILITY] * mobility(&v);
    if (weight[DAMA_TERM_OPEN_LINES])
        sum += weight[DAMA_TERM_OPEN_LINES] * open_lines(&v);
    if (weight[DAMA_TERM_THREAT])
        sum += weight[DAMA_TERM_THREAT] * threats(&v);
    if (weight[DAMA_TERM_FREE_RUN])
        sum += free_run(&v, weight[DAMA_TERM_FREE_RUN]);
    if (weight[DAMA_TERM_TRADE] || weight[DAMA_TERM_PURSUIT])
        sum += when_ahead(&v, weight);
    return sum;
}

DAMA_INLINE int relations(const evaluator *e, const dama_position *position, constants known)
{
    return side_relations(e, position, DAMA_WHITE, known) -
           side_relations(e, position, DAMA_BLACK, known);
}

static int any_relations(const evaluator *e, const dama_position *position)
{
    return relations(e, position, (constants){ .wide = true });
}

DAMA_MODERN static int wide_relations(const evaluator *e, const dama_position *position)
{
    return relations(e, position, (constants){ .wide = true });
}

DAMA_MODERN static int narrow_relations(const evaluator *e, const dama_position *position)
{
    return relations(e, position, (constants){ .wide = false });
}

/* The two commonest ways to move each get a copy with no tests of direction. */
static const dama_gait diagonal[] = { { DAMA_FORWARD_DIAGONAL, DAMA_DIAGONAL },
                                      { DAMA_DIAGONAL, DAMA_DIAGONAL } };
static const dama_gait straight[] = { { DAMA_FORWARD | DAMA_SIDEWAYS,
                                        DAMA_FORWARD | DAMA_SIDEWAYS },
                                      { DAMA_ORTHOGONAL, DAMA_ORTHOGONAL } };

DAMA_MODERN static int diagonal_relations(const evaluator *e, const dama_position *position)
{
    return relations(e, position, (constants){ false, &diagonal[0], &diagonal[1] });
}

DAMA_MODERN static int straight_relations(const evaluator *e, const dama_position *position)
{
    return relations(e, position, (constants){ false, &straight[0], &straight[1] });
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
