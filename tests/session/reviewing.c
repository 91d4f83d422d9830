#include "table.h"

#include "controller/filing.h"

TestSuite(controller_review, .fini = table_close, .timeout = 60);

enum {
    THE_SLIP = 3 /* the ply that 37-32 leads to, which lets Black give two men for three */
};

static table *reviewed(void)
{
    table *t = table_open("friend", NULL, NULL);
    table_play(t, "32-28 18-23 37-32 23-29 34x23");
    cr_assert(controller_start_review(t->c, NULL));
    table_settle(t);
    cr_assert_not_null(controller_review(t->c));
    cr_assert_eq(t->seen[EVENT_REVIEWED], 1);
    return t;
}

Test(controller_review, it_leads_to_the_mistake_and_shows_what_was_better)
{
    table *t = reviewed();
    cr_assert(table_act(t, ACTION_MISTAKE));
    cr_expect_eq(table_ply(t), THE_SLIP);
    expect_contains(controller_mark(t->c, THE_SLIP), "?");

    cr_assert(table_act(t, ACTION_BETTER));
    cr_expect_eq(controller_variation_start(t->c), THE_SLIP - 1);
    cr_expect(dama_move_equal(&dama_game_at(controller_game(t->c), THE_SLIP)->move,
                              controller_review(t->c)->moves[THE_SLIP - 1].better.moves));
    cr_expect_str_empty(controller_mark(t->c, THE_SLIP));
    cr_assert(table_act(t, ACTION_RETURN));
    cr_expect_eq(table_ply(t), THE_SLIP);

    cr_assert(table_act(t, ACTION_SHOT));
    expect_contains(table_moves(t).text, "23-29 3. 34x23 17-22 4. 28x17 19x26");
}

Test(controller_review, each_second_try_is_judged_and_the_game_is_unharmed)
{
    table *t = reviewed();
    controller_analyse(t->c, 0);
    cr_assert(controller_retry(t->c, THE_SLIP, NULL));
    cr_expect_null(controller_analysis(t->c), "it would give the answer away");

    static const struct {
        const char *move, *judgement;
    } tries[] = { { "37-32", "the move that was played" },
                  { "28-22", "Undo to try" },
                  { "38-32", "Yes" } };
    for (size_t i = 0; i < COUNT_OF(tries); i++) {
        table_play(t, tries[i].move);
        table_settle(t);
        expect_contains(t->last[EVENT_JUDGED].text, tries[i].judgement);
        cr_assert(table_act(t, ACTION_UNDO));
        cr_expect_str_empty(controller_judgement(t->c).text);
    }
    cr_assert(table_act(t, ACTION_RETURN));
    cr_expect_str_eq(table_moves(t).text, "1. 32-28 18-23 2. 37-32 23-29 3. 34x23");
    cr_expect_not_null(controller_review(t->c));
}

Test(controller_review, it_is_saved_with_the_game_until_the_game_changes)
{
    table *t = reviewed();
    char *annotated = controller_pdn(t->c);
    expect_contains(annotated, "37-32?");
    table_play(t, "17-22");
    cr_expect_null(controller_review(t->c));
    char *plain = controller_pdn(t->c);
    expect_contains(plain, "37-32 23-29");
    free(annotated);
    free(plain);
}

Test(controller_review, one_that_is_under_way_can_be_stopped_in_every_way)
{
    table *t = table_open("friend", NULL, "dama.defaults({ hint_level = 'endless' })");
    cr_expect_not(controller_start_review(t->c, NULL));
    table_play(t, "32-28");
    cr_assert(controller_start_review(t->c, NULL));
    cr_expect_not(table_act(t, ACTION_RETRY));
    controller_hurry(t->c);
    table_settle(t);
    expect_contains(t->messages.text, "stopped");

    cr_assert(controller_start_review(t->c, NULL) && table_act(t, ACTION_RELOAD));
    cr_expect_not(controller_is_busy(t->c));
    cr_assert(controller_start_review(t->c, NULL) && table_act(t, ACTION_NEW));
    cr_expect_not(controller_is_busy(t->c));
}
