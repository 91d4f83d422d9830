#include "shared/text/refusal.h"
#include "shared/text/words.h"
#include "support/memory.h"
#include "support/testing.h"

#include <dama/private/turn.h>

TestSuite(notation, .timeout = 60);

#define TWO_ROUTES "W:WK13:B19,21,33,44"

Test(notation, moves_are_read_as_people_type_them)
{
    static const struct {
        const char *variant, *fen, *typed, *written;
    } rows[] = {
        { "international", NULL, "32-28", "32-28" },
        { "international", NULL, " 32 28 ", "32-28" },
        { "international", NULL, "32 - 28!?", "32-28" },
        { "international", NULL, "32\u201328", "32-28" },
        { "international", "W:W32:B28", "32x23", "32x23" },
        { "international", "W:W32:B28", "32-23", "32x23" },
        { "international", "W:W32:B28", "32\u00d723", "32x23" },
        { "international", "W:W32:B28,18", "32X23X12", "32x12" },
        { "international", TWO_ROUTES, "13x24x38x16", "13x24x38x16" },
        { "international", TWO_ROUTES, "13x35x16", "13x35x49x16" },
        { "international", "W:W38:B22,23,32,33", "38x38", "38x38" },
        { "international", "W:W38:B22,23,32,33", "38x29x18x27x38", "38x38" },
        { "international", "B:WK1,20,28,K29,30:BK41", "41x23", "41x23" },
        { "international", NULL, "3228", "32-28" },
        { "international", NULL, "1. 32-28 (?)", "32-28" },
        { "international", NULL, "12\u2026 32-28 $14", "32-28" },
        { "international", "W:W32:B28", "32*23*", "32x23" },
        { "international", TWO_ROUTES, "13x49x16", "13x35x49x16" },
        { "english", NULL, "1115", "11-15" },
        { "english", NULL, "914", "9-14" },
        { "english", "B:W30:B5", "59", "5-9" },
        { "english", NULL, "c3-d4", "11-15" },
        { "russian", NULL, "cd4", "c3-d4" },
        { "russian", NULL, "\u04413-d4", "c3-d4" },
        { "russian", NULL, "22-18", "c3-d4" },
        { "russian", "W:Wd4:Bc5", "d\u0445b6", "d4:b6" },
        { "turkish", "W:Wf3:Bf4,e5,d6,c7", "f3xf4xe5xd6xc7", "f3xb7" },
        { "turkish", NULL, "E3-E4", "e3-e4" },
        { "turkish", NULL, "e3e4", "e3-e4" },
        { "turkish", "W:Wf3:Bf4,e5,d6,c7", "f3:b7", "f3xb7" },
        { "turkish", "W:WKa1:Ba3,a6", "a1xa5xa7", "a1xa7" },
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        const dama_turn *turn =
            dama_game_turn(game_of(variant_named(rows[i].variant), DAMA_STANDARD, rows[i].fen));
        dama_move move = move_of(turn, rows[i].typed);
        dama_text written = dama_move_write(turn, &move);
        cr_expect_str_eq(written.text, rows[i].written, "%s: got %s", rows[i].typed, written.text);
    }
}

Test(notation, text_that_fits_two_moves_gives_both)
{
    const dama_turn *turn =
        dama_game_turn(game_of(variant_named("international"), DAMA_STANDARD, TWO_ROUTES));
    dama_move_list matches = { 0 };
    dama_path path;
    cr_assert(dama_turn_read(turn, "13x16", &path, &matches, NULL));
    cr_expect_eq(matches.count, 2);
    dama_move_list_free(&matches);
}

Test(notation, nonsense_is_refused)
{
    static const char *const rows[][2] = {
        { "32-51", "no square 51" }, { "32-", "at the end" }, { "32280", "no square 32280" },
        { "32/28", "'/28'" },        { "", "at the end" },    { "e3-e4", "no square e3" },
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        dama_path path;
        dama_error err = { "" };
        cr_expect_not(
            dama_path_read(variant_named("international")->topology, rows[i][0], &path, &err));
        expect_contains(err.message, rows[i][1]);
    }
}

Test(notation, a_refusal_names_the_rule)
{
    static const struct {
        const char *variant, *fen, *typed, *reason;
    } rows[] = {
        { "international", NULL, "28-23", "no piece on 28" },
        { "international", NULL, "19-23", "19 is your opponent's" },
        { "international", NULL, "46", "46 cannot move" },
        { "international", NULL, "37-32", "32 is occupied" },
        { "international", NULL, "32-23", "too far" },
        { "international", NULL, "32-22", "along a row or column" },
        { "international", NULL, "32-24", "straight lines" },
        { "international", "W:W28:B1", "28-32", "cannot move backwards" },
        { "international", "W:W28:B5,32", "28-23", "you must capture: 28x37" },
        { "international", "W:W28,50:B5,32", "50", "you must capture: 28x37" },
        { "international", "W:W35,36:B31,30,19,8", "36x27", "3 pieces can be taken" },
        { "international", "W:W35,36:B31,22,30,19,8", "36x18", "3 pieces can be taken" },
        { "international", "W:WK46:B28,24", "46x5", "2 pieces can be taken" },
        { "international", "W:W32:B27,17", "32x21", "cannot stop on 21" },
        { "international", "W:W13:B7,8,45", "13x2", "cannot stop on 2" },
        { "international", "W:WK46:B32,37", "46x28", "32 is in the way" },
        { "international", "W:WK46,37:B1", "46-32", "37 is in the way" },
        { "international", "W:WK38:B8,14,18,29,34", "38x20x3x12x40", "jumped on 29 blocks" },
        { "international", TWO_ROUTES, "13x30x16", "no route to 16" },
        { "international", NULL, "32-28 19-23", "cannot go on from 28" },
        { "international", "W:WK46:B1", "46-37-28", "cannot go on from 37" },
        { "international", "W:W32,40:B28,18,34,6", "40", "2 pieces can be taken" },
        { "international", "W:W32:B28,18,6", "32x23x19", "every step of a capture" },
        { "international", "W:W32:B23", "32x19", "jumps a neighbour" },
        { "english", "W:WK22:B4", "22-15", "a king moves one square" },
        { "thai", "W:WK29:B22", "29x15", "a king lands right behind" },
        { "turkish", NULL, "e3-f4", "cannot move diagonally" },
        { "turkish", "W:Wd4:Bd3,h7", "d4xd2", "cannot capture backwards" },
        { "turkish", "W:WKd4:Bb4,f4", "d4xg4xa4", "turn straight back" },
        { "turkish", "W:Wc6:Bc7,Kf8", "c6xc8xg8", "not crowned until" },
        { "turkish", "B:Wa2:Bd5", "d5-d6", "cannot move backwards" },
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        const dama_turn *turn =
            dama_game_turn(game_of(variant_named(rows[i].variant), DAMA_STANDARD, rows[i].fen));
        dama_move_list matches = { 0 };
        dama_path path;
        cr_assert(dama_turn_read(turn, rows[i].typed, &path, &matches, NULL));
        cr_expect_eq(matches.count, 0, "%s", rows[i].typed);
        autofree char *reason = words_for_refusal(turn, &path);
        expect_contains(reason, rows[i].reason);
        dama_move_list_free(&matches);
    }
}

Test(notation, text_that_is_not_one_legal_move_is_refused_with_the_reason)
{
    static const struct {
        const char *fen, *typed, *reason;
    } rows[] = {
        { NULL, "", "'' is not a move: expected a square" },
        { NULL, "32-51", "'32-51' is not a move: there is no square 51" },
        { NULL, "51", "there is no square 51" },
        { NULL, "35", "it names only one square" },
        { NULL, "32-23", "32-23 is not a legal move" },
        { TWO_ROUTES, "13x16", "13x16 fits several moves" },
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        const dama_game *game = game_of(variant_named("international"), DAMA_STANDARD, rows[i].fen);
        dama_error err = { "" };
        dama_move move;
        cr_expect_not(dama_move_read(dama_game_turn(game), rows[i].typed, &move, &err));
        expect_contains(err.message, rows[i].reason);
    }
}
