#include "support/memory.h"
#include "support/strbuf.h"
#include "support/testing.h"

#include <dama/private/evaluate.h>

TestSuite(patterns, .timeout = 120);

#define SLANT "shape = { '. m', 'm .' }"
#define OUTPOST "variant = 'international', squares = { [24] = 'man', [19] = 'empty' }"

/* For the side to move, with these weights for the term. */
static dama_breakdown weigh(const char *name, const char *pattern, const char *weights,
                            const char *fen)
{
    dama_error err = { "" };
    autofree char *script = strf("dama.term('elsewhere', { variant = 'frysk', shape = 'k' })\n"
                                 "dama.term('mine', { %s }) dama.weights({ %s })",
                                 pattern, weights);
    dama_setup *setup = setup_with(script, &err);
    cr_assert_not_null(setup, "%s", err.message);
    const dama_variant *variant = dama_setup_variant(setup, name, NULL);
    dama_position position = position_of(variant, fen);
    return dama_evaluate(variant, &dama_setup_level(setup, variant, "medium", NULL)->weights,
                         &position);
}

static int earned(const dama_breakdown *parts, dama_owner owner)
{
    return parts->terms[owner][DAMA_TERMS] + parts->terms[owner][DAMA_TERMS + 1];
}

static void expect_counts(void)
{
    static const struct {
        const char *rule, *variant, *pattern, *fen;
        int own, opposing;
    } rows[] = {
        { "a shape counts both ways", "international", SLANT, "W:W32,37,38:B1,7", 2, 1 },
        { "or only as drawn", "international", SLANT ", mirror = false", "W:W32,37,38:B1,7", 1, 0 },
        { "it does not wrap round", "international", SLANT, "W:W35,36,41,45:B1", 1, 0 },
        { "a symmetric one counts once", "international", "shape = 'm . m'", "W:W31-33:B1", 2, 0 },
        { "ranks are the owner's", "international", "shape = 'm', from_rank = 6, to_rank = 7",
          "W:W7,22,27:B23,28,33", 1, 2 },
        { "Black's squares are turned round", "international", OUTPOST, "W:W24:B27", 1, 1 },
        { "an empty square must be so", "international", OUTPOST, "B:W24,32:B27", 0, 1 },
        { "a king is no man", "turkish", "shape = 'mk'", "W:Wa2,Kb2,c2,d2:BKa7,Kb7", 2, 0 },
        { "but is a piece", "turkish", "shape = { 'P', 'p' }", "W:Wa2,Kh7:BKa3,Kh8,b2", 2, 2 },
        { "nothing lies off the board", "turkish", "shape = 'm_'", "W:Wh2:Bd5", 1, 2 },
        { "opposing men and kings", "turkish", "shape = 'MmK'", "W:Wb4:Ba4,Kc4", 1, 0 },
        { "across a wide board", "canadian", "shape = { '. . m', '. _ .', 'm . .' }",
          "W:W8,19,61,50:B1", 2, 0 },
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        dama_breakdown parts = weigh(rows[i].variant, rows[i].pattern, "mine = 100", rows[i].fen);
        cr_expect_eq((earned(&parts, DAMA_OWN) + 2) / 100, rows[i].own, "%s", rows[i].rule);
        cr_expect_eq((earned(&parts, DAMA_OPPOSING) + 2) / 100, rows[i].opposing, "%s",
                     rows[i].rule);
    }
}

Test(patterns, are_counted_as_stated)
{
    expect_counts();
}

Test(patterns, are_counted_alike_on_any_processor)
{
    setenv("DAMA_PORTABLE", "1", true);
    expect_counts();
}

Test(patterns, the_opening_gives_way_to_the_ending)
{
    const char *weights = "own = { mine = { opening = 400, ending = -80 } }";
    dama_breakdown start = weigh("international", "shape = 'm', to_rank = 1", weights, NULL);
    dama_breakdown late =
        weigh("international", "shape = 'm', to_rank = 1", weights, "B:W41-43,47,48:B1,6-9");
    cr_expect_eq(earned(&start, DAMA_OWN), 5 * 400);
    cr_expect_eq(earned(&late, DAMA_OWN), 400 / 4 - 80 * 3 / 4);
    cr_expect_eq(earned(&late, DAMA_OPPOSING), 0);
}

Test(patterns, mistakes_are_refused_with_their_cause)
{
    static const char *const rows[][2] = {
        { "'king', { shape = 'm' }", "another name" },
        { "'a.b', { shape = 'm' }", "small letters" },
        { "'a', { shape = 'mx' }", "drawn with" },
        { "'a', { shape = '...' }", "something on a square" },
        { "'a', { shape = 'mmmmmmmmmmmmm' }", "at most 12" },
        { "'a', { shape = 'm' .. ('.'):rep(99) .. 'm' }", "no board" },
        { "'a', { shape = 'mm', variant = 'english' }", "fits nowhere" },
        { "'a', { squares = { [1] = 'man' } }", "needs the 'variant'" },
        { "'a', { squares = { [33] = 'man' }, variant = 'english' }", "no square '33'" },
        { "'a', { squares = { a1 = 'mna' }, variant = 'turkish' }", "did you mean 'man'" },
        { "'a', { shape = 'm', opening = 1001 }", "-1000 to 1000" },
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        dama_error err = { "" };
        autofree char *script = strf("\ndama.term(%s)", rows[i][0]);
        cr_expect_null(setup_with(script, &err), "%s", script);
        expect_contains(err.message, "config.lua:2: ");
        expect_contains(err.message, rows[i][1]);
    }
}
