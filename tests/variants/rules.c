/* Each rule of movement, as a position and all of its legal moves. */
#include "support/testing.h"

TestSuite(rules, .timeout = 60);

typedef struct rule {
    const char *name, *fen, *moves; /* a K after a move means that it crowns */
} rule;

static void check(const char *variant, const rule *rules, size_t count)
{
    for (const rule *row = rules; row < rules + count; row++) {
        const dama_turn *turn =
            dama_game_turn(game_of(variant_named(variant), DAMA_STANDARD, row->fen));
        dama_text expected = text_of(" %s ", row->moves);
        size_t listed = *row->moves != '\0';
        for (const char *c = row->moves; *c; c++)
            listed += *c == ' ';

        cr_expect_eq(turn->legal.count, listed, "%s: %s: got %zu", variant, row->name,
                     turn->legal.count);
        for (const dama_move *move = turn->legal.moves;
             move < turn->legal.moves + turn->legal.count; move++) {
            dama_text got =
                text_of(" %s%s ", dama_move_write(turn, move).text, move->crowns ? "K" : "");
            cr_expect(strstr(expected.text, got.text), "%s: %s: got%s", variant, row->name,
                      got.text);
        }
    }
}

#define CHECK(variant, rules) check(variant, rules, COUNT_OF(rules))

Test(rules, starting_positions)
{
    static const struct {
        const char *variant, *fen;
        int squares;
    } rows[] = {
        { "international", "W:W31-50:B1-20", 50 },
        { "turkish", "W:Wa2-h2,a3-h3:Ba6-h6,a7-h7", 64 },
        { "armenian", "W:Wa2-h2,a3-h3:Ba6-h6,a7-h7", 64 },
        { "canadian", "W:W43-72:B1-30", 72 },
        { "frysk", "W:W46-50:B1-5", 50 },
        { "pool", "B:W21-32:B1-12", 32 },
        { "thai", "B:W1-8:B25-32", 32 },
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        const dama_variant *variant = variant_named(rows[i].variant);
        dama_position expected = position_of(variant, rows[i].fen);
        cr_expect(dama_position_equal(&variant->start, &expected), "%s", rows[i].variant);
        cr_expect_eq(variant->topology->count, rows[i].squares, "%s", rows[i].variant);
    }
}

Test(rules, international)
{
    static const rule rows[] = {
        { "a man steps forward only", "W:W32:B1", "32-27 32-28" },
        { "and only onto an empty square", "W:W32:B21,27", "32-28" },
        { "Black's forward is down", "B:W50:B19", "19-23 19-24" },
        { "a king slides both ways", "W:WK36:B18,13", "36-31 36-27 36-22 36-41 36-47" },
        { "capturing is compulsory", "W:W32,45:B27", "32x21" },
        { "a man captures backwards", "W:W32:B37", "32x41" },
        { "a man cannot capture from afar", "W:W32:B23", "32-27 32-28" },
        { "a king captures from afar, and picks its landing", "W:WK46:B19", "46x14 46x10 46x5" },
        { "a capture goes on, round corners too", "W:W32:B27,17", "32x12" },
        { "a king must land where it can go on", "W:WK46:B28,24", "46x30 46x35" },
        { "the longest capture is owed", "W:W32,35:B27,30,19", "35x13" },
        { "even if the shorter is a king's", "W:WK50,35:B11,30,19", "35x13" },
        { "no piece is jumped twice", "W:WK46:B10", "46x5" },
        { "a step onto the far row crowns", "W:W7:B45", "7-1K 7-2K" },
        { "so does a capture that ends there", "W:W13:B8", "13x2K" },
        { "but not one that passes through", "W:W13:B7,8", "13x11" },
        { "a king is not crowned again", "W:WK6:B11,17", "6-1" },
    };
    CHECK("international", rows);
}

Test(rules, turkish)
{
    static const rule rows[] = {
        { "a man steps forward or sideways", "W:Wd4:Bh8", "d4-d5 d4-c4 d4-e4" },
        { "Black's forward is down", "B:Wa1:Bd5", "d5-d4 d5-c5 d5-e5" },
        { "no step wraps round the edge", "W:Wh4:Ba5,b5", "h4-h5 h4-g4" },
        { "a man captures forward and sideways, and must", "W:Wd4:Bd5,c4,e4,d3",
          "d4xd6 d4xb4 d4xf4" },
        { "a capture needs an empty square behind", "W:Wa4:Ba5,a6", "a4-b4" },
        { "a capture goes on", "W:Wd4:Bd5,e6", "d4xf6" },
        { "but never backwards", "W:Wd4:Be4,f3", "d4xf4" },
        { "the longest capture is owed", "W:Wa2,h2:Ba3,h3,h5", "h2xh6" },
        { "a step onto the far row crowns", "W:Wa7:Bh6", "a7-a8K a7-b7" },
        { "a king slides all four ways", "W:WKb2:Bb4,b5,d2,e2", "b2-b1 b2-b3 b2-a2 b2-c2" },
        { "a king captures from afar, and picks its landing", "W:WKa1:Ba6", "a1xa7 a1xa8" },
        { "and captures backwards", "W:WKa8:Ba2", "a8xa1" },
        { "but not past its own piece", "W:WKa1,a2,b1,b2:Ba6", "a2-a3 b2-b3 b2-c2 b1-c1" },
        { "a king turns a right angle", "W:WKa1:Ba4,g6", "a1xh6" },
    };
    CHECK("turkish", rows);
}

Test(rules, russian)
{
    static const rule rows[] = {
        { "a king must land where it can go on", "W:WKa1:Bc3,f4", "a1:g3 a1:h2" },
        { "a short capture may be chosen, even with the ends of a long one", "W:WKf2:Bg3,b4,d4,f6",
          "f2:c5:a3 f2:h4:e7:a3" },
        { "a man is crowned at once, and jumps on as a king", "W:Wb6:Bc7,g5", "b6:h4K" },
    };
    CHECK("russian", rows);
}

Test(rules, italian)
{
    static const rule rows[] = {
        { "a man never takes a king", "W:W22:BK18", "22-19" },
        { "first, the most pieces", "W:W29,K32:B26,18,K28", "29x13" },
        { "second, with a king", "W:W21,K24:B18,20", "24x15" },
        { "third, the most kings", "W:WK21,K24:BK18,20", "21x14" },
        { "fourth, a king met first", "W:WK29,K32:BK26,18,28,K20", "29x13" },
        { "a man that is crowned stops", "W:W9:B5,6", "9x2K" },
    };
    CHECK("italian", rows);
}

Test(rules, thai)
{
    static const rule rows[] = {
        { "a king lands right behind its victim", "B:W15,1:BK29", "29-11" },
        { "and may turn straight back", "B:W16,23:BK19", "19-12 19-26" },
    };
    CHECK("thai", rows);
}

Test(rules, dameo)
{
    static const rule rows[] = {
        { "each man of a line can be its rear", "W:Wa1,a2:Bh8", "a1-a3 a1-b2 a2-a3 a2-b3" },
        { "a line may run diagonally", "W:Wa1,b2:Bh8", "a1-a2 a1-c3 b2-a3 b2-b3 b2-c3" },
        { "a line that crowns", "W:Wa6,a7:Bh5,b7,b8,c7", "a6-a8K a7-a8K" },
        { "a line never captures", "W:Wa1,a2:Ba3,a4", "a1-b2 a2-b3" },
    };
    CHECK("dameo", rows);
}

Test(rules, frisian)
{
    static const rule rows[] = {
        { "along a column, a man jumps two squares and lands four", "W:W36:B26", "36x16" },
        { "a king beats one man", "W:W36,45:BK26,35", "36x16" },
        { "two men beat a king", "W:W36,45:BK26,35,15", "45x5K" },
        { "at equal value, a king must capture", "W:W36,K45:B26,35,15,5", "45x25" },
        { "a king that has moved three times must rest", "W:WK46,45:B1:W46+3", "45-40" },
        { "but may capture", "W:WK46,45:B10:W46+3", "46x5" },
    };
    CHECK("frisian", rows);
}

Test(rules, a_dameo_king_is_no_part_of_a_line)
{
    const dama_turn *turn =
        dama_game_turn(game_of(variant_named("dameo"), DAMA_STANDARD, "W:Wa1,Ka2:Bh8"));
    for (size_t i = 0; i < turn->legal.count; i++)
        cr_expect_str_neq(dama_move_write(turn, &turn->legal.moves[i]).text, "a1-a3");
    cr_expect_gt(turn->legal.count, 0);
}
