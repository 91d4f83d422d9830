#include "reading.h"

TestSuite(pdn_moves, .fini = finish_reading, .timeout = 60);

#define TWO_ROUTES "[FEN \"W:WK13:B19,21,33,44\"] "
#define ZIGZAG "[FEN \"W:Wf3:Bf4,e5,d6,c7,h7\"] "
#define OPEN_LANDING "[FEN \"W:WKa1,h2:Ba3,h7\"] "

typedef struct spelling {
    const char *form, *variant, *written, *meant;
} spelling;

static void expect_readings(const spelling *rows, size_t count)
{
    for (const spelling *row = rows; row < rows + count; row++) {
        const pdn_entry *entry = read_one(row->variant, row->written);
        dama_text moves = moves_of(entry->tree);
        cr_expect(entry->legal, "%s: %s", row->form, entry->error.message);
        cr_expect_str_eq(moves.text, row->meant, "%s: got %s", row->form, moves.text);
    }
}

Test(pdn_moves, are_read_however_they_are_spelled)
{
    static const spelling rows[] = {
        { "no numbers", NULL, "32-28 19-23 28x19", "1. 32-28 19-23 2. 28x19" },
        { "numbers without dots", NULL, "1 32-28 19-23 2 28x19", "1. 32-28 19-23 2. 28x19" },
        { "glued numbers", NULL, "1.32-28,19-23 2.28x19", "1. 32-28 19-23 2. 28x19" },
        { "misleading marks", NULL, "1. 32x28 19:23 2. 28-19", "1. 32-28 19-23 2. 28x19" },
        { "spaces and zeros", NULL, "01. 31 - 27 17- 22 02. 36-31 11-17 03. 41-36 06-\n11",
          "1. 31-27 17-22 2. 36-31 11-17 3. 41-36 6-11" },
        { "a paste", NULL, "1.\u00a032\u201328 1\u2026 19\u201423\u202f2. 28\u00d719",
          "1. 32-28 19-23 2. 28x19" },
        { "stray dots", NULL, "1. 32-28 . 19-23 2. ... *", "1. 32-28 19-23" },
        { "moves that were lost", NULL, "[Event \"\"] 1. - - 2. - - 1-1", "" },
        { "a starred move", NULL, "1. 32-28 19-23 2. 28x19* 14x23 *",
          "1. 32-28 19-23 2. 28x19 $7 2... 14x23" },
        { "a star before a note", NULL, "1. 32-28 19-23 2. 28x19* {a} 14x23*! 3. 37-32",
          "1. 32-28 19-23 2. 28x19 $7 {a} 2... 14x23! $7 3. 37-32" },
        { "stars for captures", NULL, "1. 32-28 19-23 2. 28*19* 14*23 3. 33-28*23x32 *",
          "1. 32-28 19-23 2. 28x19 $7 2... 14x23 3. 33-28 $7 3... 23x32" },
        { "no marks between numbers", "english", "1. 914 2218 2. 59 2522 3. 1115 1811 4. 815",
          "1. 9-14 22-18 2. 5-9 25-22 3. 11-15 18x11 4. 8x15" },
        { "spelt line ends", NULL, "1. 32-28 {a\\r\nb} % c\\r\n19-23\\r",
          "1. 32-28 {a b} {c} 1... 19-23" },
        { "other numbering", NULL, "1) 32-28 19-23 2 . 28x19 2 ... 14x23",
          "1. 32-28 19-23 2. 28x19 14x23" },
        { "lookalikes in the FEN", "russian", "[FEN \" ?:Wс3:Bа7\"] a7-b6", "1... a7-b6" },
        { "capitals", "russian", "1. C3-D4 B6-C5 2. D4XB6", "1. c3-d4 b6-c5 2. d4:b6" },
        { "no marks", "turkish", "1. e3e4 a6a5", "1. e3-e4 a6-a5" },
        { "Cyrillic lookalikes", "russian", "1. с3-d4 b6-с5 2. d4хb6", "1. c3-d4 b6-c5 2. d4:b6" },
        { "the short form", "russian", "1. cd4 bc5 2. d:b6", "1. c3-d4 b6-c5 2. d4:b6" },
        { "numbers for letters", "russian", "1. 22-18 9-14", "1. c3-d4 b6-c5" },
        { "letters, from the first mover", "english", "1. c3-d4 b6-c5", "1. 11-15 24-19" },
        { "letters, from White", "english", "1. f6-e5 c3-b4", "1. 11-15 22-17" },
        { "letters in the FEN too", "english", "[FEN \"W:Wc3,Ka1:Bb6\"] 1. c3-d4 b6-a5",
          "1. 11-15 24-20" },
        { "Black first", NULL, "[FEN \"B:W32:B19\"] 1. ... 19-23", "1... 19-23" },
        { "the same, by the dots", NULL, "[FEN \"W:W32:B19\"] 1... 19-23", "1... 19-23" },
        { "anyone to move", NULL, "[FEN \"?:W32:B19\"] 19-23", "1... 19-23" },
        { "a setup command", "international", "/FEN \"B:W32:B19\"/ 19-23", "1... 19-23" },
        { "an empty FEN", NULL, "[FEN \"\"] 32-28", "1. 32-28" },
    };
    expect_readings(rows, COUNT_OF(rows));
}

Test(pdn_moves, captures_are_read_in_every_form)
{
    static const spelling rows[] = {
        { "a whole route", NULL, TWO_ROUTES "13x24x38x16", "1. 13x24x38x16" },
        { "one stop", NULL, TWO_ROUTES "13x49x16", "1. 13x35x49x16" },
        { "settled by the reply", NULL, TWO_ROUTES "13x16 44-49", "1. 13x24x38x16 44-49" },
        { "the other way", NULL, TWO_ROUTES "13x16 33-39", "1. 13x35x49x16 33-39" },
        { "jump by jump", NULL, TWO_ROUTES "1. 13x24 2. 24x38 3. 38x16", "1. 13x24x38x16" },
        { "by its ends", "turkish", ZIGZAG "f3xb7", "1. f3xb7" },
        { "by its landings", "turkish", ZIGZAG "f3xf5xd5xd7xb7", "1. f3xb7" },
        { "by its victims", "turkish", ZIGZAG "f3xf4xe5xd6xc7", "1. f3xb7" },
        { "victims and the landing", "turkish", OPEN_LANDING "a1xa3xa6", "1. a1xa6" },
        { "a landing shown later", "turkish", OPEN_LANDING "a1xa3 h7-g7 a5-b5",
          "1. a1xa5 h7-g7 2. a5-b5" },
    };
    expect_readings(rows, COUNT_OF(rows));
}

Test(pdn_moves, notes_keep_their_places)
{
    static const spelling rows[] = {
        { "marks and glyphs", NULL, "1. 32-28! $14 19-23 (?)", "1. 32-28! $14 1... 19-23(?)" },
        { "comments", NULL, "{a} 1. 32-28 {b}{ c } 19-23 1-1 {d}",
          "{a} 1. 32-28 {b} { c } 1... 19-23 {d}" },
        { "comments to the line's end", NULL, "1. 32-28 % b 1-0\n19-23 ; c\n",
          "1. 32-28 {b 1-0} 1... 19-23 {c}" },
        { "prose", NULL, "1. 32-28 19-23White lost on move 2 *",
          "1. 32-28 19-23 {White lost on move 2}" },
        { "variations", NULL, "32-28 19-23 (18-23 38-32 (37-32? {x}) 12-18) {y} 28x19",
          "1. 32-28 19-23 {y} (1... 18-23 2. 38-32 (2. 37-32? {x}) 2... 12-18) 2. 28x19" },
        { "a result in one", NULL, "1. 32-28 (31-27 2-0) 19-23",
          "1. 32-28 (1. 31-27 {2-0}) 1... 19-23" },
        { "one that is not legal", NULL, "1. 32-28 (1.32-23 {x} (z9)) 19-23",
          "1. 32-28 {[%unread] (1.32-23 {x&#125; (z9))} 1... 19-23" },
    };
    expect_readings(rows, COUNT_OF(rows));
}

Test(pdn_moves, a_fault_names_its_line_move_and_cause)
{
    static const struct {
        const char *variant, *written, *message;
    } rows[] = {
        { "international", "\n1. 32-28\r\n19-23\r2. 31-27", "test.pdn:4: game 1, move 2. 31-27: " },
        { "international", "1. 32-28 19-23 2. 31-27", "must capture: 28x19" },
        { "international", "1. 32-28 25-30", "move 1... 25-30: there is no piece on 25" },
        { "international", "1. 32-28 19-51", "19-51: the international board has no such square" },
        { "international", "1. 32-28 19-2E", "19-2E: that cannot be read as a move" },
        { "international", "1. 32-28 19-23 2. 28x", "28x: that cannot be read" },
        { "international", "1. 32-28 19", "19: that cannot be read" },
        { "international", "1. 32-28 [ 19-23", "that cannot be read" },
        { "international", "[FEN \"W:W32:B28\"] 32x28", "move 1. 32x28" },
        { NULL, TWO_ROUTES "13x16", "ambiguous, and could be " },
        { NULL, TWO_ROUTES "13x16", "13x24x38x16" },
        { NULL, TWO_ROUTES "13x16", "13x35x49x16" },
        { NULL, TWO_ROUTES "13x16 44-49 50-45", "move 2. 50-45: there is no piece" },
        { "turkish", OPEN_LANDING "a1xa3 h7-g7", "move 1. a1xa3: it is ambiguous" },
        { "turkish", ZIGZAG "f3xe5xf4xd6xc7", "move 1. f3xe5xf4xd6xc7" },
        { "breakthrough", "[FEN \"W:W6:B20\"] 6-1 20-25", "20-25: the game is already over" },
        { "international", "[A \"\"]\n[FEN \"W:W51:B1\"]", "test.pdn:2: game 1: bad FEN" },
        { NULL, "[Event \"a\nb c\n\n1. 32-28", "test.pdn:1: game 1: this tag is not closed" },
        { NULL, "1. 32-28\n{a\nb", "test.pdn:2: game 1: the comment that starts here has no }" },
        { NULL, "1. 32-28\n(31-27\n", "test.pdn:2: game 1: the variation that starts here" },
        { NULL, "1. 32-28 ) 19-23", "closes no variation" },
        { NULL, "1. 32-28 19-\033c23", "move 1... 19-" },
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        const pdn_entry *entry = read_one(rows[i].variant, rows[i].written);
        cr_expect_not(entry->legal, "%s", rows[i].written);
        expect_contains(entry->error.message, rows[i].message);
        cr_expect_null(strchr(entry->error.message, '\033'));
    }
}
