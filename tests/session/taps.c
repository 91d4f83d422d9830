/* Moves tapped in as a player would. */
#include "table.h"

#include "shared/text/words.h"

TestSuite(controller_taps, .fini = table_close, .timeout = 60);

/* Squares separated by spaces, with "<" to back out. Returns whether the last was accepted. */
static bool tap(table *t, const char *squares)
{
    bool accepted = false;
    for (; *(squares += strspn(squares, " ")); squares += strcspn(squares, " "))
        accepted = *squares == '<'
                       ? controller_untap(t->c)
                       : controller_tap(
                             t->c, cell_named(controller_choices(t->c)->variant, squares), &t->err);
    return accepted;
}

Test(controller_taps, a_move_is_played_once_the_taps_fit_no_other)
{
    static const char two_ways[] = "W:WK13:B19,21,33,44", end_or_stop[] = "B:WK1,20,28,K29,30:BK41";
    static const struct {
        const char *rule, *words, *fen, *taps, *after; /* NULL if nothing is played */
    } rows[] = {
        { "piece, then square", "friend", "W:W32:B1", "32 28", "B:W28:B1" },
        { "another piece is picked up", "friend", "W:W32,35:B1", "32 35 30", "B:W30,32:B1" },
        { "a second tap puts it down", "friend", "W:W32:B1", "32 32 28", NULL },
        { "a shared end waits", "friend", two_ways, "13 16", NULL },
        { "one route to it", "friend", two_ways, "13 16 24", "B:WK16:B44" },
        { "the other", "friend", two_ways, "13 16 35", "B:WK16:B33" },
        { "the route alone", "friend", two_ways, "13 35", "B:WK16:B33" },
        { "backing out", "friend", two_ways, "13 16 < < 24", NULL },
        { "backing out halfway", "friend", two_ways, "13 16 < 24", "B:WK16:B44" },
        { "an end that is also a stop waits", "friend", end_or_stop, "41 23", NULL },
        { "a circle", "friend", "W:W38:B22,23,32,33", "38 38", "B:W38:B" },
        { "a king's circle", "turkish friend", "W:WKa2:Bd2,a4,f4,c6", "a2 a2", "B:WKa2:B" },
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        table *t = table_open(rows[i].words, rows[i].fen, NULL);
        tap(t, rows[i].taps);
        if (rows[i].after)
            cr_expect_str_eq(table_fen(t).text, rows[i].after, "%s: %s", rows[i].rule,
                             table_fen(t).text);
        else
            cr_expect_eq(table_ply(t), 0, "%s", rows[i].rule);
    }
}

Test(controller_taps, a_square_that_is_an_end_and_a_stop_is_the_end_when_tapped_again)
{
    table *t = table_open("friend", "B:WK1,20,28,K29,30:BK41", NULL);
    cr_assert(tap(t, "41 23"));
    expect_contains(words_for_prompt(t->c).text, "23 again");
    cr_assert(tap(t, "23"));
    cr_assert_eq(table_ply(t), 1);
    cr_expect_eq(dama_game_at(controller_game(t->c), 1)->move.to,
                 cell_named(controller_choices(t->c)->variant, "23"));
}

Test(controller_taps, a_refusal_says_why)
{
    static const struct {
        const char *fen, *taps, *why;
    } rows[] = {
        { NULL, "28", "no piece on 28" },
        { NULL, "20", "opponent's" },
        { NULL, "46", "cannot move" },
        { "W:W32:B1", "32 37", "backwards" },
        { "W:W32,35:B27", "35", "must capture: 32x21" },
        { "W:WK13:B19,21,33,44", "13 16 2", "does not go on to 2" },
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        table *t = table_open("", rows[i].fen, NULL);
        cr_expect_not(tap(t, rows[i].taps), "%s", rows[i].why);
        expect_contains(t->err.message, rows[i].why);
    }
}

Test(controller_taps, only_pieces_that_must_capture_are_marked)
{
    table *t = table_open("", "W:W32,35:B27", NULL);
    dama_set expected = dama_set_of(cell_named(controller_choices(t->c)->variant, "32"));
    cr_expect(dama_set_equal(controller_must_capture(t->c), expected));
    cr_expect_not(dama_set_any(controller_must_capture(table_open("", NULL, NULL)->c)));
}

Test(controller_taps, any_change_to_the_game_puts_the_piece_down)
{
    static const action rows[] = { ACTION_UNDO, ACTION_NEW, ACTION_RESIGN, ACTION_RELOAD };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        table *t = table_open("friend", NULL, NULL);
        cr_assert(tap(t, "32 28 18"));
        cr_assert(table_act(t, rows[i]));
        cr_expect_eq(controller_entry(t->c)->taps.count, 0, "%s", action_names()[rows[i]]);
    }
}
