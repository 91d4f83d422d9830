#include "table.h"

TestSuite(controller_clocks, .fini = table_close, .timeout = 60);

static table *timed(const char *words, int seconds, int increment)
{
    table *t = table_open(words, NULL, NULL);
    choices next = controller_next_game(t->c);
    next.time = (time_control){ seconds, increment };
    cr_assert(controller_start(t->c, &next, NULL));
    return t;
}

static void expect_left(const table *t, int white, int black)
{
    cr_expect_eq((int)controller_time_left(t->c, DAMA_WHITE), white);
    cr_expect_eq((int)controller_time_left(t->c, DAMA_BLACK), black);
}

Test(controller_clocks, they_start_with_the_first_move_and_add_the_increment)
{
    table *t = timed("friend", 60, 2);
    t->now += 500;
    cr_expect_not(controller_clock_runs(t->c));
    table_play(t, "32-28");
    t->now += 10;
    expect_left(t, 62, 50);
    table_play(t, "18-23");
    t->now += 5;
    expect_left(t, 57, 52);
}

Test(controller_clocks, looking_back_stops_them_and_undo_gives_the_time_back)
{
    table *t = timed("friend", 60, 0);
    table_play(t, "32-28");
    t->now += 10;
    table_play(t, "18-23");
    t->now += 5;
    cr_assert(table_act(t, ACTION_BACK));
    t->now += 500;
    cr_assert(table_act(t, ACTION_LAST));
    expect_left(t, 55, 50);

    cr_assert(table_act(t, ACTION_UNDO));
    table_play(t, "17-21");
    expect_left(t, 60, 60);
}

Test(controller_clocks, running_out_loses_and_can_be_taken_back)
{
    table *t = timed("friend", 60, 0);
    table_play(t, "32-28");
    t->now += 59;
    controller_poll(t->c);
    cr_expect_eq(t->seen[EVENT_ENDED], 0);
    t->now += 1;
    controller_poll(t->c);
    cr_expect_str_eq(t->last[EVENT_ENDED].text, "White wins: Black ran out of time.");
    cr_expect_not(controller_clock_runs(t->c));

    cr_assert(table_act(t, ACTION_UNDO));
    controller_poll(t->c);
    cr_expect_eq(table_outcome(t).result, DAMA_ONGOING);
    expect_left(t, 60, 60);
}

Test(controller_clocks, a_late_move_is_refused)
{
    table *t = timed("friend", 60, 5);
    table_play(t, "32-28");
    t->now += 61;
    dama_move move = move_of(dama_game_turn(controller_game(t->c)), "18-23");
    cr_expect_not(controller_play(t->c, &move, NULL, NULL));
    cr_expect_eq(table_outcome(t).reason, DAMA_OUT_OF_TIME);
}

Test(controller_clocks, the_computer_thinks_only_as_long_as_it_can_afford)
{
    table *t = timed("endless", 1, 0);
    table_play(t, "32-28");
    table_settle(t);
    cr_expect_eq(table_ply(t), 2);
}
