/* The quick search for captures, on the stack alone. Private to the kit.
 * The file that includes it first defines kit_view_of(). */
#ifndef DAMA_KIT_CAPTURES_H
#define DAMA_KIT_CAPTURES_H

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
    dama_route route; /* its legs are only kept for a hook */
} kit_hunt;

DAMA_INLINE kit_view kit_view_of(const dama_variant *variant);

/* Left to itself, a compiler spends minutes inlining these two into one another. */
#define KIT_RECURSIVE static __attribute__((noinline))
KIT_RECURSIVE bool kit_chase_as_man(kit_hunt *hunt, int at, unsigned turns, dama_set taken,
                                    int pieces);
KIT_RECURSIVE bool kit_chase_as_king(kit_hunt *hunt, int at, unsigned turns, dama_set taken,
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
            kit_keep(hunt, (dama_move){ taken, hunt->route.from, to, crowns }, pieces);
    } while (king && dama_set_any(jump.landings));
}

DAMA_INLINE bool kit_man_goes_on(kit_view view, kit_hunt *hunt, int at, unsigned turns,
                                 dama_set taken, int pieces)
{
    if (!kit_crowned_on_the_way(view, hunt->position->turn, at))
        return kit_chase_as_man(hunt, at, turns, taken, pieces);
    return view.rules->promotion == DAMA_CROWN_AND_GO_ON &&
           kit_chase_as_king(hunt, at, turns, taken, pieces);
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
        if (view.rules->hooks.rank)
            hunt->route.legs[pieces - 1] =
                (dama_leg){ (uint8_t)to, (uint8_t)dama_set_first(jump.victim) };
        goes_on |= king ? kit_chase_as_king(hunt, to, turns, taken, pieces)
                        : kit_man_goes_on(view, hunt, to, turns, taken, pieces);
        /* Straight on, every landing meets the same piece. */
        turns &= ~(1U << direction);
    } while (king && dama_set_any(landings));

    if (goes_on)
        return;
    if (view.rules->hooks.rank)
        hunt->route.length = (uint8_t)pieces;
    kit_finish(view, hunt, king, jump, taken, pieces);
}

/* Follows every jump from `at` along `turns`. Returns whether there was one. */
DAMA_INLINE bool kit_chase(kit_hunt *hunt, bool king, int at, unsigned turns, dama_set taken,
                           int pieces)
{
    kit_view view = kit_view_of(hunt->variant);
    /* A constant even while the side is not, which spares the directions that nobody has. */
    unsigned either_side =
        kit_gait(view, DAMA_WHITE, king).captures | kit_gait(view, DAMA_BLACK, king).captures;
    bool jumped = false;

    if (--hunt->jumps_left < 0)
        return true;
    taken = dama_trim(view.layout, taken);
    turns &= kit_gait(view, hunt->position->turn, king).captures;
    DAMA_FOR_EACH_DIRECTION(direction, either_side & turns) {
        kit_jump jump = kit_jump_from(view, &hunt->field, king, at, direction, taken);
        if (dama_set_any(jump.landings)) {
            kit_land(view, hunt, king, jump, direction, taken, pieces);
            jumped = true;
        }
    }
    return jumped;
}

static bool kit_chase_as_man(kit_hunt *hunt, int at, unsigned turns, dama_set taken, int pieces)
{
    return kit_chase(hunt, false, at, turns, taken, pieces);
}

static bool kit_chase_as_king(kit_hunt *hunt, int at, unsigned turns, dama_set taken, int pieces)
{
    return kit_chase(hunt, true, at, turns, taken, pieces);
}

/* The men, or the kings, of `us` that have a jump. */
DAMA_INLINE dama_set kit_able_to_jump(kit_view view, const kit_field *field, dama_side us,
                                      bool king, dama_set pieces)
{
    dama_layout layout = view.layout;
    dama_set able = DAMA_EMPTY_SET;
    DAMA_FOR_EACH_DIRECTION(direction, kit_gait(view, us, king).captures) {
        dama_set exposed =
            dama_set_and(field->prey[king], dama_step_back(layout, field->empty, direction));
        dama_set run_up = dama_step_back(layout, exposed, direction);
        able = dama_set_or(able, run_up);
        if (kit_range(view, king) == DAMA_SHORT)
            continue;
        for (dama_set rest = pieces; dama_set_any(rest);) {
            int cell = dama_set_pop(&rest);
            if (dama_set_meets(dama_slide(layout, cell, direction, field->empty), run_up))
                able = dama_set_or(able, dama_single(layout, cell));
        }
    }
    return dama_set_and(able, pieces);
}

/* The pieces of `us`, the side to move, that have a jump. */
DAMA_INLINE dama_set kit_hunters(kit_view view, const dama_position *position, dama_side us)
{
    kit_field field = kit_field_of(view, position, us);
    dama_set men = dama_trim(view.layout, dama_men_of(position, us));
    dama_set kings = dama_trim(view.layout, dama_kings_of(position, us));
    dama_set hunters = kit_able_to_jump(view, &field, us, false, men);
    if (dama_set_any(kings))
        hunters = dama_set_or(hunters, kit_able_to_jump(view, &field, us, true, kings));
    return hunters;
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
            kit_chase_as_king(&hunt, from, DAMA_ANY_DIRECTION, DAMA_EMPTY_SET, 0);
        else
            kit_chase_as_man(&hunt, from, DAMA_ANY_DIRECTION, DAMA_EMPTY_SET, 0);
    }

    if (hunt.jumps_left < 0)
        return dama_kit_long_captures(variant, position, moves, capacity);
    if (hunt.moves == spare && capacity)
        memcpy(moves, spare, (hunt.count < capacity ? hunt.count : capacity) * sizeof *moves);
    return hunt.count;
}

#endif
