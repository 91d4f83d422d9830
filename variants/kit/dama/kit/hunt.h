/* The quick search for one piece's captures, on the stack alone. Private to the kit.
 * The file that includes it first defines kit_view_of(). */
#ifndef DAMA_KIT_HUNT_H
#define DAMA_KIT_HUNT_H

#include <dama/kit/jump.h>

#include <string.h>

/* Beyond either of these the hunt gives up, and dama_kit_long_captures() takes over. */
enum {
    KIT_QUICK_MOVES = 64,
    KIT_QUICK_JUMPS = 1000
};

typedef struct kit_hunt {
    const dama_variant *variant;
    const dama_position *position;
    kit_field field;
    dama_move *moves; /* the best so far, with room for KIT_QUICK_MOVES */
    size_t count;
    uint64_t best_rank;
    int jumps_left; /* negative once the hunt has given up */
    bool began_as_king;
    dama_route route; /* its legs are only kept if kit_needs_routes() */
} kit_hunt;

DAMA_INLINE kit_view kit_view_of(const dama_variant *variant);

/* Left to itself, a compiler spends minutes inlining these two into one another. */
#define KIT_RECURSIVE static __attribute__((noinline))
KIT_RECURSIVE void kit_chase_as_man(kit_hunt *hunt, int at, unsigned turns, dama_set taken,
                                    int pieces);
KIT_RECURSIVE void kit_chase_as_king(kit_hunt *hunt, int at, unsigned turns, dama_set taken,
                                     int pieces);

DAMA_INLINE void kit_keep(kit_hunt *hunt, dama_move move, int pieces)
{
    if (pieces > 1)
        for (size_t i = 0; i < hunt->count; i++)
            if (dama_move_equal(&hunt->moves[i], &move))
                return;
    if (hunt->count < KIT_QUICK_MOVES)
        hunt->moves[hunt->count++] = move;
    else
        hunt->jumps_left = -1;
}

/* Records the captures that end with `jump`, unless a better one is known. */
DAMA_INLINE void kit_finish(kit_view view, kit_hunt *hunt, bool king, kit_jump jump, dama_set taken,
                            int pieces)
{
    uint64_t rank = kit_rank(view, hunt->position, &hunt->route, pieces);
    if (rank < hunt->best_rank)
        return;
    if (rank > hunt->best_rank) {
        hunt->best_rank = rank;
        hunt->count = 0;
    }

    do {
        uint8_t to = (uint8_t)dama_set_pop(&jump.landings);
        bool crowns = king ? !hunt->began_as_king : kit_on_far_row(view, hunt->position->turn, to);
        if (kit_may_end(view, hunt->position,
                        (dama_leg){ to, (uint8_t)dama_set_first(jump.victim) }))
            kit_keep(hunt,
                     (dama_move){ taken, hunt->route.from, to, crowns,
                                  kit_order_of(view, hunt->position, &hunt->route) },
                     pieces);
    } while (king && dama_set_any(jump.landings));
}

/* Follows every jump from `at` along `turns`. Returns whether there was one. */
DAMA_INLINE bool kit_go_on(kit_view view, kit_hunt *hunt, bool king, int at, unsigned turns,
                           dama_set taken, int pieces)
{
    turns &= kit_gait(view, hunt->position->turn, king).captures &
             kit_ways_on(view, &hunt->field, king, at, taken);
    if (turns)
        (king ? kit_chase_as_king : kit_chase_as_man)(hunt, at, turns, taken, pieces);
    return turns != 0;
}

DAMA_INLINE bool kit_man_goes_on(kit_view view, kit_hunt *hunt, int at, unsigned turns,
                                 dama_set taken, int pieces)
{
    if (!kit_crowned_on_the_way(view, hunt->position->turn, at))
        return kit_go_on(view, hunt, false, at, turns, taken, pieces);
    return view.rules->promotion == DAMA_CROWN_AND_GO_ON &&
           kit_go_on(view, hunt, true, at, turns, taken, pieces);
}

/* Makes `jump`. If the capture can go on from any of its landings it must, so none is an end. */
DAMA_INLINE void kit_land(kit_view view, kit_hunt *hunt, bool king, kit_jump jump, int direction,
                          dama_set taken, int pieces)
{
    unsigned turns = kit_turns_after(view, direction);
    bool goes_on = false;
    dama_set landings = jump.landings;

    taken = dama_set_or(taken, jump.victim);
    pieces++;
    do {
        int to = dama_set_pop(&landings);
        if (kit_needs_routes(view))
            hunt->route.legs[pieces - 1] =
                (dama_leg){ (uint8_t)to, (uint8_t)dama_set_first(jump.victim) };
        goes_on |= king ? kit_go_on(view, hunt, true, to, turns, taken, pieces)
                        : kit_man_goes_on(view, hunt, to, turns, taken, pieces);

        /* Straight on, every landing meets the same piece. */
        turns &= ~(1U << direction);
    } while (king && dama_set_any(landings));

    if (goes_on)
        return;
    if (kit_needs_routes(view))
        hunt->route.length = (uint8_t)pieces;
    kit_finish(view, hunt, king, jump, taken, pieces);
}

/* kit_jump_from() where the jump is known to exist, by tables, so that `direction` need not be a
 * constant. */
DAMA_INLINE kit_jump kit_known_jump(kit_view view, const kit_field *field, bool king, int at,
                                    int direction, dama_set taken)
{
    dama_layout layout = view.layout;
    const dama_square *square = layout.topology->square;
    dama_set empty = kit_empty_now(view, field, taken);
    int victim =
        kit_range(view, king) == DAMA_SHORT
            ? square[at].neighbour[direction]
            : dama_nearest(
                  dama_trim(layout, dama_set_minus(layout.topology->ray[at][direction], empty)),
                  direction);
    return (kit_jump){
        dama_single(layout, victim),
        kit_range(view, king) == DAMA_LONG
            ? dama_slide(layout, victim, direction, empty)
            : dama_single(layout, square[victim].neighbour[direction]),
    };
}

/* Makes the jump along each of `ways`, where there is known to be one. */
DAMA_INLINE void kit_chase(kit_hunt *hunt, bool king, int at, unsigned ways, dama_set taken,
                           int pieces)
{
    kit_view view = kit_view_of(hunt->variant);
    if (--hunt->jumps_left < 0)
        return;
    taken = dama_trim(view.layout, taken);
    do {
        int direction = __builtin_ctz(ways);
        kit_jump jump = kit_known_jump(view, &hunt->field, king, at, direction, taken);
        kit_land(view, hunt, king, jump, direction, taken, pieces);
    } while (ways &= ways - 1);
}

static void kit_chase_as_man(kit_hunt *hunt, int at, unsigned turns, dama_set taken, int pieces)
{
    kit_chase(hunt, false, at, turns, taken, pieces);
}

static void kit_chase_as_king(kit_hunt *hunt, int at, unsigned turns, dama_set taken, int pieces)
{
    kit_chase(hunt, true, at, turns, taken, pieces);
}

/* The legal moves of a position in which `hunters` have a jump. */
static size_t kit_hunt_with(const dama_variant *variant, const dama_position *position,
                            dama_set hunters, dama_move *moves, size_t capacity)
{
    kit_view view = kit_view_of(variant);
    dama_move spare[KIT_QUICK_MOVES];
    kit_hunt hunt; /* not cleared, since its route is large and seldom used */
    hunt.variant = variant;
    hunt.position = position;
    hunt.field = kit_field_of(view, position, position->turn);
    hunt.moves = capacity < KIT_QUICK_MOVES ? spare : moves;
    hunt.count = 0;
    hunt.best_rank = 0;
    hunt.jumps_left = KIT_QUICK_JUMPS;

    dama_set empty = hunt.field.empty;
    for (hunters = dama_trim(view.layout, hunters); dama_set_any(hunters);) {
        int from = dama_set_pop(&hunters);
        dama_set origin = dama_single(view.layout, from);
        hunt.route.from = (uint8_t)from;
        hunt.began_as_king = dama_set_meets(position->kings, origin);
        hunt.field.empty = dama_set_or(empty, origin);
        if (hunt.began_as_king)
            kit_go_on(view, &hunt, true, from, DAMA_ANY_DIRECTION, DAMA_EMPTY_SET, 0);
        else
            kit_go_on(view, &hunt, false, from, DAMA_ANY_DIRECTION, DAMA_EMPTY_SET, 0);
    }

    if (hunt.jumps_left < 0)
        return dama_kit_long_captures(variant, position, moves, capacity);
    if (hunt.moves == spare && capacity)
        memcpy(moves, spare, (hunt.count < capacity ? hunt.count : capacity) * sizeof *moves);
    return hunt.count;
}

#endif
