/* The rules of a single jump, shared by everything that follows a capture. Private to the kit. */
#ifndef DAMA_KIT_JUMP_H
#define DAMA_KIT_JUMP_H

#include <dama/bitboard.h>
#include <dama/kit.h>

/* Passed by value to inline functions, so that constant rules fold away. */
typedef struct kit_view {
    const dama_rules *rules;
    dama_layout layout;
    /* These repeat the rules, for a view that knows this much at compile time but not the rest. */
    const dama_hooks *hooks;
    unsigned directions; /* no piece moves or captures outside them */
    bool plain; /* capturing is compulsory, spares nobody, has no order, and stacks nothing */
} kit_view;

/* The board as a capture by one piece finds it. */
typedef struct kit_field {
    dama_set prey[2]; /* for a man, for a king */
    dama_set empty;   /* once a capture is under way, its origin is among them */
} kit_field;

typedef struct kit_jump {
    dama_set victim;   /* one cell */
    dama_set landings; /* empty if there is no jump */
} kit_jump;

DAMA_INLINE bool kit_may_decline(kit_view view)
{
    return !view.plain && view.rules->facts.optional_capture;
}

/* Whether the rank of a capture depends on more than its length. */
DAMA_INLINE bool kit_ranks_routes(kit_view view)
{
    return view.hooks->rank || (!view.plain && view.rules->order[0]);
}

DAMA_INLINE bool kit_stacks(kit_view view)
{
    return !view.plain && view.rules->facts.removal == DAMA_REMOVE_TO_STACK;
}

DAMA_INLINE bool kit_needs_routes(kit_view view)
{
    return kit_ranks_routes(view) || kit_stacks(view);
}

/* A move's `order`. */
DAMA_INLINE uint8_t kit_order_of(kit_view view, const dama_position *position,
                                 const dama_route *route)
{
    unsigned order = 0;
    for (int i = 0; kit_stacks(view) && i < route->length && i < 8; i++)
        order |= (unsigned)dama_set_has(position->kings, route->legs[i].victim) << i;
    return (uint8_t)order;
}

DAMA_INLINE dama_set kit_prey_of(kit_view view, const dama_position *position, dama_set theirs,
                                 bool king)
{
    unsigned spared = view.plain ? 0 : view.rules->spares[king];
    if (spared & DAMA_KINGS)
        theirs = dama_set_minus(theirs, position->kings);
    return spared & DAMA_MEN ? dama_set_and(theirs, position->kings) : theirs;
}

DAMA_INLINE kit_field kit_field_of(kit_view view, const dama_position *position, dama_side us)
{
    const dama_topology *topology = view.layout.topology;
    dama_set theirs = dama_trim(view.layout, position->pieces[dama_opponent(us)]);
    dama_set for_men = kit_prey_of(view, position, theirs, false);
    if (view.hooks->prey_of_men) {
        dama_position ours = *position;
        ours.turn = us;
        for_men = dama_set_and(for_men, view.hooks->prey_of_men(topology, &ours));
    }
    return (kit_field){
        .prey = { for_men, kit_prey_of(view, position, theirs, true) },
        .empty = dama_trim(view.layout, dama_set_minus(topology->cells, dama_occupied(position))),
    };
}

DAMA_INLINE dama_range kit_range(kit_view view, bool king)
{
    return king ? view.rules->facts.king_range : DAMA_SHORT;
}

DAMA_INLINE dama_gait kit_gait(kit_view view, dama_side side, bool king)
{
    dama_gait gait = king ? view.rules->facts.king : view.rules->facts.man;
    return (dama_gait){ dama_directions_for(side, gait.moves) & view.directions,
                        dama_directions_for(side, gait.captures) & view.directions };
}

/* A constant even while the side is not, which spares the directions that nobody has. */
DAMA_INLINE unsigned kit_captures_of_either_side(kit_view view, bool king)
{
    if (!view.layout.fixed && view.directions != DAMA_ANY_DIRECTION)
        return view.directions;
    return kit_gait(view, DAMA_WHITE, king).captures | kit_gait(view, DAMA_BLACK, king).captures;
}

/* The directions that stay open after a jump along `heading`. */
DAMA_INLINE unsigned kit_turns_after(kit_view view, int heading)
{
    return view.rules->may_turn_back ? DAMA_ANY_DIRECTION
                                     : DAMA_ANY_DIRECTION & ~(1U << dama_opposite(heading));
}

DAMA_INLINE dama_set kit_prey_left(kit_view view, const kit_field *field, bool king, dama_set taken)
{
    return dama_trim(view.layout, dama_set_minus(field->prey[king], taken));
}

DAMA_INLINE dama_set kit_empty_now(kit_view view, const kit_field *field, dama_set taken)
{
    bool lifted = view.rules->facts.removal == DAMA_REMOVE_AT_ONCE;
    return dama_trim(view.layout, lifted ? dama_set_or(field->empty, taken) : field->empty);
}

/* The directions along which kit_jump_from() would find a jump. It has no branches that depend on
 * the position, and most landings need nothing more. */
DAMA_INLINE unsigned kit_ways_on(kit_view view, const kit_field *field, bool king, int at,
                                 dama_set taken)
{
    dama_layout layout = view.layout;
    dama_set prey = kit_prey_left(view, field, king, taken),
             empty = kit_empty_now(view, field, taken);
    unsigned ways = 0;
    DAMA_FOR_EACH_DIRECTION(direction, kit_captures_of_either_side(view, king)) {
        dama_set run_up = dama_single(layout, at);
        if (kit_range(view, king) != DAMA_SHORT)
            run_up = dama_set_or(run_up, dama_slide(layout, at, direction, empty));
        ways |= (unsigned)dama_set_meets(run_up, dama_take_offs(layout, prey, empty, direction))
                << direction;
    }
    return ways;
}

/* The jump that a piece on `at` can make along `direction`, having captured `taken` so far. */
DAMA_INLINE kit_jump kit_jump_from(kit_view view, const kit_field *field, bool king, int at,
                                   int direction, dama_set taken)
{
    dama_layout layout = view.layout;
    dama_range range = kit_range(view, king);
    dama_set prey = kit_prey_left(view, field, king, taken),
             empty = kit_empty_now(view, field, taken);

    dama_set run_up = dama_single(layout, at);
    if (range != DAMA_SHORT)
        run_up = dama_set_or(run_up, dama_slide(layout, at, direction, empty));

    kit_jump jump = { .victim = dama_set_and(dama_step(layout, run_up, direction), prey) };
    jump.landings = dama_set_and(dama_step(layout, jump.victim, direction), empty);
    if (range == DAMA_LONG && dama_set_any(jump.landings))
        jump.landings = dama_slide(layout, dama_set_first(jump.victim), direction, empty);
    return jump;
}

DAMA_INLINE bool kit_on_far_row(kit_view view, dama_side side, int cell)
{
    return dama_set_meets(view.layout.topology->far_row[side], dama_single(view.layout, cell));
}

/* Whether a man that lands on `cell` is crowned there, before the capture is over. */
DAMA_INLINE bool kit_crowned_on_the_way(kit_view view, dama_side side, int cell)
{
    return view.rules->promotion != DAMA_CROWN_AT_END && kit_on_far_row(view, side, cell);
}

DAMA_INLINE bool kit_may_end(kit_view view, const dama_position *position, dama_leg leg)
{
    return !view.hooks->may_end || view.hooks->may_end(view.layout.topology, position, leg);
}

/* Each test has some bits of the rank, below those of the tests before it. */
DAMA_INLINE uint64_t kit_rank_by_order(const dama_capture_test *order, dama_set kings,
                                       const dama_route *route)
{
    enum {
        KIT_COUNT_BITS = 7,
        KIT_ORDERED = 40
    };
    uint64_t rank = 0, taken = 0, sequence = 0, by_king = dama_set_has(kings, route->from);
    for (int i = 0; i < route->length; i++) {
        uint64_t king = dama_set_has(kings, route->legs[i].victim);
        taken += king;
        sequence |= i < KIT_ORDERED ? king << (KIT_ORDERED - 1 - i) : 0;
    }
    const uint64_t scores[] = { 0, route->length, taken, by_king, !by_king, sequence };
    for (int i = 0; i < DAMA_CAPTURE_TESTS && order[i]; i++)
        rank = rank << (order[i] == DAMA_EARLIER_KINGS ? KIT_ORDERED : KIT_COUNT_BITS) |
               scores[order[i]];
    return rank;
}

/* `route` is only read if kit_ranks_routes(). */
DAMA_INLINE uint64_t kit_rank(kit_view view, const dama_position *position, const dama_route *route,
                              int pieces)
{
    if (view.hooks->rank)
        return view.hooks->rank(view.layout.topology, position, route);
    if (kit_ranks_routes(view))
        return kit_rank_by_order(view.rules->order, position->kings, route);
    return view.rules->precedence == DAMA_MOST_PIECES ? (uint64_t)pieces : 0;
}

#endif
