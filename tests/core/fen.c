#include "support/testing.h"

#include <dama/private/notation.h>

TestSuite(fen, .timeout = 60);

Test(fen, is_read_however_it_is_typed)
{
    static const struct {
        const char *form, *variant, *typed, *meant;
    } rows[] = {
        { "as written", "international", "W:W28,K31:B1,2", "W:W28,K31:B1,2" },
        { "ranges", "international", "B:W31-33,K49-50:B1-2", "B:W31,32,33,K49,K50:B1,2" },
        { "a final dot", "international", "W:W28:B1.", "W:W28:B1" },
        { "Black listed first", "international", "W:B1:W28", "W:W28:B1" },
        { "spaces", "international", " W : W 28, K 31 : B 1 \r\n", "W:W28,K31:B1" },
        { "lower case", "international", "b:wk28:b1", "B:WK28:B1" },
        { "an empty side", "international", "W:W:B1", "W:W:B1" },
        { "leading zeros", "international", "W:W09:B01", "W:W9:B1" },
        { "a whole tag", "international", "[FEN \"W:W28:B1\"]", "W:W28:B1" },
        { "pasted", "international", "\ufeffW:W31\u201332,\u00a040:B1", "W:W31,32,40:B1" },
        { "move counts", "international", "W:W28:B1:H0:F12", "W:W28:B1" },
        { "move counts after a variant's field", "frisian", "W:WK28,50:B1:W28+2:H2:F9",
          "W:WK28,50:B1:W28+2" },
        { "numbers for letters", "russian", "W:W29,K32:B1,12", "W:Wa1,Kg1:Bh6,b8" },
        { "a range of those", "russian", "W:W28-29:B4-5", "W:Wa1,h2:Ba7,h8" },
        { "upper case", "turkish", "B:WA2,KD4:BH6", "B:Wa2,Kd4:Bh6" },
        { "a range of ranks", "turkish", "W:Wg2-b3:Bh6", "W:Wg2,h2,a3,b3:Bh6" },
        { "squares on file b", "turkish", "w:bb6:wb2", "W:Wb2:Bb6" },
        { "a man on its far row", "turkish", "W:Wa8:Bh6", "W:Wa8:Bh6" },
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        const dama_variant *variant = variant_named(rows[i].variant);
        dama_position position = position_of(variant, rows[i].typed);
        dama_text written = dama_fen_write(variant, &position);
        cr_expect_str_eq(written.text, rows[i].meant, "%s: got %s", rows[i].form, written.text);
    }
}

Test(fen, is_refused_with_the_cause)
{
    static const struct {
        const char *variant, *typed, *cause;
    } rows[] = {
        { "international", "W:W51:B1", "no square 51" },
        { "international", "W:W0:B1", "no square 0" },
        { "international", "W:W99999999999:B1", "no square 99999999999" },
        { "international", "W:W20:B20", "square 20 is given two pieces" },
        { "international", "W:W20,K20:B1", "square 20 is given two pieces" },
        { "international", "W:W35-31:B1", "35-31 runs backwards" },
        { "international", "W:Wa1:B1", "no square a1" },
        { "international", "", "side to move" },
        { "international", "X:W31:B1", "side to move" },
        { "international", "W:W31", "one after :B" },
        { "international", "W:W31:W32", "one after :B" },
        { "international", "W:W31;32:B1", "expected a comma" },
        { "international", "W:W31 32:B1", "comma between squares" },
        { "international", "W:W3 2:B1", "comma between squares" },
        { "international", "W:W31:B1:junk", "unexpected text" },
        { "international", "W:W31:B1:H0x", "unexpected text" },
        { "russian", "W:W33:B1", "no square 33" },
        { "turkish", "W:Wi1:Bh6", "no square i1" },
        { "turkish", "W:Wa9:Bh6", "no square a9" },
        { "turkish", "W:W31:B1", "no square 31" },
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        const dama_variant *variant = variant_named(rows[i].variant);
        dama_position position = variant->start;
        dama_error err = { "" };
        cr_expect_not(dama_fen_read(variant, rows[i].typed, &position, &err), "%s", rows[i].typed);
        cr_expect(dama_position_equal(&position, &variant->start));
        expect_contains(err.message, rows[i].cause);
    }
}

Test(fen, a_man_on_its_crowning_row_is_a_fault_only_when_typed)
{
    static const struct {
        const char *variant, *fen, *fault;
    } rows[] = {
        { "international", "W:W4:B20", "man on 4 " },
        { "international", "W:WK4:B49", "man on 49 " },
        { "international", "W:WK4,48:BK49,5", NULL },
        { "breakthrough", "W:W4:B20", "man on 4 " },
        { "turkish", "W:Wa8:Bh6", "man on a8 " },
        { "spanish", "W:W30:B20", "man on 30 " },
        { "spanish", "W:W4:B30", NULL },
        { "thai", "W:W30:B20", "man on 30 " },
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        const dama_variant *variant = variant_named(rows[i].variant);
        dama_position position;
        dama_error err = { "" };
        cr_expect(dama_fen_read(variant, rows[i].fen, &position, NULL));
        cr_expect_eq(dama_fen_read_typed(variant, rows[i].fen, &position, &err), !rows[i].fault,
                     "%s", rows[i].fen);
        expect_contains(err.message, rows[i].fault ? rows[i].fault : "");
    }
}

Test(fen, it_is_none_where_there_are_no_kings_or_the_start_has_such_a_man)
{
    dama_variant kingless = *variant_named("international"), started = kingless;
    dama_position position = position_of(&started, "W:W4:B49");
    dama_facts facts = *kingless.facts;
    facts.king = (dama_gait){ 0 };
    kingless.facts = &facts;
    started.start = position_of(&started, "W:W1:B20");
    cr_expect_eq(dama_uncrowned_man(&kingless, &position), DAMA_NO_CELL);
    cr_expect_eq(dama_uncrowned_man(&started, &position), DAMA_NO_CELL);
}
