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
