/* Positions that draughts programs are known to get wrong. */
#include "support/testing.h"

#include <dama/private/turn.h>

TestSuite(cases, .timeout = 120);

static const struct rule_case {
    const char *variant, *rule, *fen;
    size_t moves, routes;
    const char *after; /* the position after each move, or NULL where there are too many */
} cases[] = {
    { "turkish", "a man has three steps, and no capture behind it", "W:Wd4:Bd3,h7", 3, 3,
      "B:Wd5:Bd3,h7 B:Wc4:Bd3,h7 B:We4:Bd3,h7" },
    { "turkish", "diagonals mean nothing", "W:Wd4:Be5,h7", 3, 3,
      "B:Wd5:Be5,h7 B:Wc4:Be5,h7 B:We4:Be5,h7" },
    { "turkish", "no reversing between jumps", "W:WKd4:Bb4,f4", 3, 3,
      "B:WKa4:Bf4 B:WKg4:Bb4 B:WKh4:Bb4" },
    { "turkish", "a man jumps on along the far row and is crowned afterwards", "W:Wc6:Bh6,c7,Kd8",
      1, 1, "B:WKe8:Bh6" },
    { "turkish", "a man that has just arrived has no king's reach", "W:Wc6:Bc7,Kf8", 1, 1,
      "B:WKc8:BKf8" },
    { "turkish", "a man's longer capture beats a king's shorter one", "W:WKh1,a3:Ba4,h5,a6", 1, 1,
      "B:WKh1,a7:Bh5" },
    { "turkish", "at equal length man and king may both capture", "W:WKh1,a3:Ba4,h7", 2, 2,
      "B:Wa3,Kh8:Ba4 B:WKh1,a5:Bh7" },
    { "turkish", "a lifted victim no longer blocks", "W:WKc1:Bb3,c3,e4,d5", 1, 1, "B:WKa3:B" },
    { "turkish", "a pair in line is safe", "W:WKa1:Ba3,a4", 8, 8,
      "B:WKa2:Ba3,a4 B:WKb1:Ba3,a4 B:WKc1:Ba3,a4 B:WKd1:Ba3,a4 B:WKe1:Ba3,a4 B:WKf1:Ba3,a4 "
      "B:WKg1:Ba3,a4 B:WKh1:Ba3,a4" },
    { "turkish", "where a king pauses on a line makes no difference", "W:WKa1:Ba3,a6", 2, 4,
      "B:WKa7:B B:WKa8:B" },
    { "turkish", "a king may come home", "W:WKa2:Bd2,a4,f4,c6", 5, 6,
      "B:WKc2:B B:WKb2:B B:WKa2:B B:WKa3:B B:WKa1:B" },
    { "turkish", "a blocked side has no move", "W:Wa2:Bb2,c2,a3,a4", 0, 0, "" },
    { "turkish", "hundreds of moves",
      "W:WKa1,Kb1,Kc1,Kd1,Ke1,Kf1,Kg1,Kh1,Kh7,Ka8,Kb8,Kc8,Kd8,Ke8,Kf8,Kg8:Be2,b3,d3,f3,a4,c4,e4,g4,"
      "b5,d5,f5,h5,a6,e6,g6,c7",
      701, 13477, NULL },
    { "turkish", "routes by the ten thousand",
      "W:WKh1,Kh3,Kh4,Kh5,Kh6,Kh7:BKd1,Kf1,b2,e2,g2,c3,d4,c5,g5,a6,b6,e6,d7,g7,Kb8,Kf8", 320, 61005,
      NULL },
    { "turkish", "Black plays downwards and crowns", "B:Wa5:Bd2", 3, 3,
      "W:Wa5:Bc2 W:Wa5:Be2 W:Wa5:BKd1" },
    { "turkish", "a king as victim counts for one", "W:Wa3,h3:BKa4,h4,h6", 1, 1, "B:Wa3,h7:BKa4" },
    { "turkish", "a king as victim is no better than a man", "W:Wa3,h3:BKa4,h4", 2, 2,
      "B:Wh3,a5:Bh4 B:Wa3,h5:BKa4" },
    { "turkish", "a king may land where a victim stood", "B:WKc1,Kf3,Kc4,Ke7:BKb1", 3, 3,
      "W:W:BKc3 W:W:BKc2 W:W:BKc1" },
    { "international", "capturing backwards is compulsory too", "W:W28:B5,32", 1, 1, "B:W37:B5" },
    { "international", "a victim still blocks", "W:WK38:B8,14,18,29,34", 1, 1, "B:WK23:B34" },
    { "international", "a pair in line is safe", "W:WK46:B32,37", 1, 1, "B:WK41:B32,37" },
    { "international", "a ring either way round is one move", "W:W38:B22,23,32,33", 1, 2,
      "B:W38:B" },
    { "international", "touching the far row is not enough", "W:W13:B7,8,45", 1, 1, "B:W11:B45" },
    { "international", "the same ends with other victims are another move", "W:WK13:B19,21,33,44",
      2, 2, "B:WK16:B44 B:WK16:B33" },
    { "international", "a blocked side has no move", "B:WK50:B45", 0, 0, "" },
    { "international", "hundreds of moves",
      "W:WK2,K3,K4,K5,K36,K38,K46:B7,8,9,10,11,15,16,20,21,24,27,29,32,33,42,43,K47", 407, 549,
      NULL },
    { "international", "Black crowns", "B:W20:B42", 2, 2, "W:W20:BK47 W:W20:BK48" },
    { "international", "a king as victim counts for one", "W:W35,36:B19,30,K31", 1, 1,
      "B:W13,36:BK31" },
    { "international", "a king as victim is no better than a man", "W:W35,36:B30,K31", 2, 2,
      "B:W27,35:B30 B:W24,36:BK31" },
    { "international", "one move ends where another first stops", "B:WK1,20,28,K29,30:BK41", 7, 7,
      "W:WK1:BK14 W:WK1:BK9 W:WK1:BK3 W:WK1:BK23 W:WK1:BK18 W:WK1:BK12 W:WK1:BK7" },
};

Test(cases, have_the_right_moves)
{
    for (const struct rule_case *row = cases; row < cases + COUNT_OF(cases); row++) {
        const dama_variant *variant = variant_named(row->variant);
        const dama_turn *turn = dama_game_turn(game_of(variant, DAMA_STANDARD, row->fen));
        cr_expect_eq(turn->legal.count, row->moves, "%s: got %zu", row->rule, turn->legal.count);
        cr_expect_eq(variant->count_moves(variant, &turn->position), row->moves, "%s", row->rule);

        for (const char *next = row->after; next && *next; next += strspn(next, " ")) {
            dama_text fen = text_of("%.*s", (int)strcspn(next, " "), next);
            dama_position expected = position_of(variant, fen.text);
            size_t found = 0;
            for (size_t i = 0; i < turn->legal.count; i++) {
                dama_position after = dama_play(variant, &turn->position, &turn->legal.moves[i]);
                found += dama_position_equal(&after, &expected);
            }
            cr_expect_eq(found, 1, "%s: %zu moves lead to %s", row->rule, found, fen.text);
            next += strlen(fen.text);
        }
    }
}

static size_t count_routes(const dama_turn *turn, const dama_move *move, dama_route *route)
{
    dama_leg legs[DAMA_MAX_CELLS];
    size_t count = turn->variant->next_legs(turn->variant, &turn->position, move, route, legs);
    size_t routes = count == 0;
    cr_assert(count || dama_route_end(route) == move->to);
    for (size_t i = 0; i < count; i++) {
        route->legs[route->length++] = legs[i];
        routes += count_routes(turn, move, route);
        route->length--;
    }
    return routes;
}

Test(cases, have_the_right_routes)
{
    for (const struct rule_case *row = cases; row < cases + COUNT_OF(cases); row++) {
        const dama_turn *turn =
            dama_game_turn(game_of(variant_named(row->variant), DAMA_STANDARD, row->fen));
        size_t routes = 0;
        for (const dama_move *move = turn->legal.moves;
             move < turn->legal.moves + turn->legal.count; move++)
            routes += count_routes(turn, move, &(dama_route){ .from = move->from });
        cr_expect_eq(routes, row->routes, "%s: got %zu", row->rule, routes);
    }
}

Test(cases, have_the_same_first_stops_together_as_one_by_one)
{
    for (const struct rule_case *row = cases; row < cases + COUNT_OF(cases); row++) {
        const dama_turn *turn =
            dama_game_turn(game_of(variant_named(row->variant), DAMA_STANDARD, row->fen));
        dama_variant plain = *turn->variant;
        plain.next_stops = NULL;
        dama_turn one_by_one = { &plain, turn->position };

        for (dama_set pieces = turn->position.pieces[turn->position.turn]; dama_set_any(pieces);) {
            static dama_set got[1000], expected[1000];
            dama_route start = { .from = (uint8_t)dama_set_pop(&pieces) };
            dama_move_list moves = { 0 };
            const char *square = turn->variant->topology->square[start.from].name;
            cr_assert(dama_turn_read(turn, square, &(dama_path){ 0 }, &moves, NULL));
            cr_assert(dama_route_stops(turn, moves.moves, moves.count, &start, got));
            cr_assert(dama_route_stops(&one_by_one, moves.moves, moves.count, &start, expected));
            for (size_t i = 0; i < moves.count; i++)
                cr_expect(dama_set_any(got[i]) && dama_set_equal(got[i], expected[i]), "%s",
                          row->rule);
            dama_move_list_free(&moves);
        }
    }
}

Test(cases, have_moves_that_read_back_as_themselves)
{
    for (const struct rule_case *row = cases; row < cases + COUNT_OF(cases); row++) {
        const dama_turn *turn =
            dama_game_turn(game_of(variant_named(row->variant), DAMA_STANDARD, row->fen));
        for (size_t i = 0; i < turn->legal.count; i++) {
            dama_move read = move_of(turn, dama_move_write(turn, &turn->legal.moves[i]).text);
            cr_expect(dama_move_equal(&read, &turn->legal.moves[i]), "%s", row->rule);
        }
    }
}

Test(cases, are_counted_whole_whatever_the_room)
{
    static const size_t rooms[] = { 0, 1, 63, 64, 300 };
    for (const struct rule_case *row = cases; row < cases + COUNT_OF(cases); row++) {
        const dama_variant *variant = variant_named(row->variant);
        const dama_turn *turn = dama_game_turn(game_of(variant, DAMA_STANDARD, row->fen));
        for (const size_t *room = rooms; room < rooms + COUNT_OF(rooms); room++) {
            dama_move moves[301] = { 0 };
            moves[*room].from = DAMA_NO_CELL;
            cr_expect_eq(variant->legal_moves(variant, &turn->position, moves, *room), row->moves);
            cr_expect_eq(moves[*room].from, DAMA_NO_CELL, "%s: wrote past the end", row->rule);
            for (size_t i = 0; i < *room && i < row->moves; i++)
                cr_expect(dama_move_equal(&moves[i], &turn->legal.moves[i]), "%s", row->rule);
        }
    }
}
