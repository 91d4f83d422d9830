/* Every legal move can be tapped in, and never turns into another. */
#include "../support/testing.h"

#include "shared/session/entry.h"
#include "support/random.h"

#include <dama/private/turn.h>

TestSuite(session_entry, .timeout = 120);

enum {
    LONG_LIST = 100, /* a tap among so many long captures takes a while, */
    SAMPLE = 16      /* so only this many are tried, spread evenly */
};

/* One of the move's routes, chosen at random leg by leg. */
static dama_route any_route(const dama_turn *turn, const dama_move *move, uint64_t *seed)
{
    dama_route route = { .from = move->from };
    dama_leg legs[DAMA_MAX_CELLS];
    for (size_t count = 0;
         (count = turn->variant->next_legs(turn->variant, &turn->position, move, &route, legs));)
        route.legs[route.length++] = legs[random_below(seed, count)];
    return route;
}

/* Taps the stops, then the end again for as long as the entry stays open. */
static void expect_entered(const dama_turn *turn, const dama_move *move, const dama_route *route)
{
    dama_text name = dama_route_write(turn->variant, route);
    entry e = { 0 };
    entry_status status = ENTRY_OPEN;
    entry_begin(&e, turn, &turn->legal, move->from);
    for (int leg = 0; status == ENTRY_OPEN && leg < route->length; leg++)
        status = entry_tap(&e, turn, route->legs[leg].to);
    if (status == ENTRY_OPEN)
        status = entry_tap(&e, turn, move->to);

    cr_assert_eq(status, ENTRY_COMPLETE, "%s cannot be entered", name.text);
    cr_assert(dama_move_equal(&e.move, move), "%s gave another move", name.text);
    cr_assert(dama_route_complete(turn, move, &e.route), "%s gave a bad route", name.text);
    entry_free(&e);
}

/* A tap on a landing square may leave the entry open, but plays nothing that ends elsewhere. */
static void expect_lands(const dama_turn *turn, const dama_move *move)
{
    entry e = { 0 };
    entry_begin(&e, turn, &turn->legal, move->from);
    entry_status status = entry_tap(&e, turn, move->to);
    cr_assert(status == ENTRY_OPEN || (status == ENTRY_COMPLETE && dama_move_equal(&e.move, move)));
    entry_free(&e);
}

static void expect_moves_entered(const dama_turn *turn, uint64_t *seed)
{
    size_t step = turn->legal.count < LONG_LIST ? 1 : turn->legal.count / SAMPLE;
    for (size_t i = 0; i < turn->legal.count; i += step) {
        const dama_move *move = &turn->legal.moves[i];
        dama_route route = any_route(turn, move, seed);
        expect_entered(turn, move, &route);
        expect_lands(turn, move);
    }
}

Test(session_entry, the_moves_of_capture_rich_positions)
{
    static const struct {
        const char *variant, *fen;
    } rows[] = {
        { "turkish", "W:WKd4:Bb4,f4" },
        { "turkish", "W:WKc1:Bb3,c3,e4,d5" },
        { "turkish", "W:WKa1:Ba3,a6" },
        { "turkish", "W:WKa2:Bd2,a4,f4,c6" },
        { "turkish", "B:WKc1,Kf3,Kc4,Ke7:BKb1" },
        { "turkish", "W:WKa1,Kb1,Kc1,Kd1,Ke1,Kf1,Kg1,Kh1,Kh7,Ka8,Kb8,Kc8,Kd8,Ke8,Kf8,Kg8:"
                     "Be2,b3,d3,f3,a4,c4,e4,g4,b5,d5,f5,h5,a6,e6,g6,c7" },
        { "turkish", "W:WKh1,Kh3,Kh4,Kh5,Kh6,Kh7:"
                     "BKd1,Kf1,b2,e2,g2,c3,d4,c5,g5,a6,b6,e6,d7,g7,Kb8,Kf8" },
        { "international", "W:WK38:B8,14,18,29,34" },
        { "international", "W:W38:B22,23,32,33" },
        { "international", "W:WK13:B19,21,33,44" },
        { "international", "B:WK1,20,28,K29,30:BK41" },
        { "international", "W:WK2,K3,K4,K5,K36,K38,K46:"
                           "B7,8,9,10,11,15,16,20,21,24,27,29,32,33,42,43,K47" },
    };
    uint64_t seed = 1;
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        const dama_turn *turn =
            dama_game_turn(game_of(variant_named(rows[i].variant), DAMA_STANDARD, rows[i].fen));
        cr_assert_gt(turn->legal.count, 0);
        expect_moves_entered(turn, &seed);
    }
}

Test(session_entry, the_moves_of_random_games_in_every_variant)
{
    uint64_t seed = 2;
    const dama_variant *variant = NULL;
    for (size_t i = 0; (variant = dama_setup_variant_at(shipped_setup(), i)); i++) {
        dama_turn turn = { 0 };
        cr_assert(dama_turn_set(&turn, variant, &variant->start));
        for (int ply = 0; ply < 150 && turn.legal.count; ply++) {
            expect_moves_entered(&turn, &seed);
            dama_move move = turn.legal.moves[random_below(&seed, turn.legal.count)];
            cr_assert(dama_turn_play(&turn, &move));
        }
        dama_turn_free(&turn);
    }
}
