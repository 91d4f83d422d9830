#include "table.h"

TestSuite(controller_draws, .fini = table_close, .timeout = 60);

Test(controller_draws, the_computer_judges_an_offer)
{
    static const struct {
        const char *rule, *fen;
        dama_result result;
    } rows[] = {
        { "it plays on at the start", NULL, DAMA_ONGOING },
        { "it plays on when ahead", "W:W46:B1-10", DAMA_ONGOING },
        { "it accepts when behind", "W:W41-50:B1,2", DAMA_DRAW },
        { "it accepts in a dead ending", "W:WK47:BK4", DAMA_DRAW },
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        table *t = table_open("", rows[i].fen, NULL);
        cr_assert(table_act(t, ACTION_DRAW));
        table_settle(t);
        cr_expect_eq(table_outcome(t).result, rows[i].result, "%s", rows[i].rule);
        if (rows[i].result == DAMA_ONGOING)
            expect_contains(t->messages.text, "declines");
    }
}

Test(controller_draws, the_computer_accepts_in_a_repeated_position)
{
    static const char shuffle[] = "a3-b3 h6-g6 b3-a3 g6-h6 a3-b3 h6-g6 b3-a3 g6-h6";
    static const char fen[] = "W:Wa3,c2,d2,e2:Bh6,d7,e7,f7";

    table *t = table_open("turkish friend", fen, NULL);
    table_play(t, shuffle);
    controller_set_opponent(t->c, false);
    cr_assert(table_act(t, ACTION_DRAW));
    table_settle(t);
    cr_expect_eq(table_outcome(t).reason, DAMA_AGREEMENT);
}

Test(controller_draws, the_computer_offers_in_a_level_game_that_goes_round_in_circles)
{
    table *t = table_open("turkish friend", "W:WKa1,a2,b2,c2:BKh8,f7,g7,h7",
                          "dama.weights('turkish', { advance = -20, free_run = 0 })");
    for (int round = 0; round < 7; round++)
        table_play(t, "a1-b1 h8-g8 b1-a1 g8-h8");
    controller_set_opponent(t->c, false);
    table_play(t, "a1-b1");
    table_settle(t);
    cr_assert(table_act(t, ACTION_ACCEPT), "%s", table_fen(t).text);
    cr_expect_eq(table_outcome(t).reason, DAMA_AGREEMENT);
}

Test(controller_draws, the_computer_offers_in_a_dead_ending_and_does_not_nag)
{
    table *t = table_open("hard", "W:WK47:BK4", NULL);
    table_play(t, "47-42");
    table_settle(t);
    cr_assert(controller_draw_is_offered(t->c));
    cr_assert(table_act(t, ACTION_DECLINE));
    cr_expect_not(table_act(t, ACTION_ACCEPT));

    cr_assert(table_act(t, ACTION_HINT));
    table_settle(t);
    table_play(t, t->last[EVENT_HINT].text);
    table_settle(t);
    cr_expect_eq(table_outcome(t).result, DAMA_ONGOING);
    cr_expect_eq(t->seen[EVENT_DRAW_OFFER], 1);
}

Test(controller_draws, an_offer_in_mid_thought_does_not_cost_the_computer_its_move)
{
    table *t = table_open("", NULL, NULL);
    table_play(t, "32-28");
    cr_assert(table_act(t, ACTION_DRAW));
    table_settle(t);
    cr_expect_eq(table_ply(t), 2);
}

Test(controller_draws, a_friend_accepts_or_plays_on)
{
    table *t = table_open("friend", NULL, NULL);
    cr_assert(table_act(t, ACTION_DRAW));
    cr_expect_str_eq(t->last[EVENT_DRAW_OFFER].text, "White offers Black a draw.");
    table_play(t, "32-28");
    cr_expect_not(table_act(t, ACTION_ACCEPT));

    cr_assert(table_act(t, ACTION_DRAW));
    cr_assert(table_act(t, ACTION_ACCEPT));
    cr_expect_str_eq(t->last[EVENT_ENDED].text, "Draw: by agreement.");
    cr_assert(table_act(t, ACTION_UNDO));
    cr_expect_eq(table_outcome(t).result, DAMA_ONGOING);
    cr_expect_eq(table_ply(t), 1);
}
