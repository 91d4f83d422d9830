#include "table.h"

#include "shared/text/movetext.h"

#include <dama/private/turn.h>

TestSuite(controller_variations, .fini = table_close, .timeout = 60);

Test(controller_variations, the_player_moves_both_sides_and_the_game_is_unharmed)
{
    table *t = table_open("", NULL, NULL);
    table_play(t, "32-28");
    table_settle(t);
    dama_text moves = table_moves(t);

    cr_assert(table_act(t, ACTION_TRY));
    cr_assert(table_act(t, ACTION_FIRST));
    table_play(t, "31-27 20-25 36-31");
    cr_expect_not(controller_is_thinking(t->c));
    cr_expect_eq(controller_variation_start(t->c), 0);
    cr_expect_not(table_act(t, ACTION_RESIGN));

    cr_assert(table_act(t, ACTION_RETURN));
    cr_expect_str_eq(table_moves(t).text, moves.text);
    cr_expect_eq(table_ply(t), 2);
    cr_expect_not(table_act(t, ACTION_RETURN));
}

Test(controller_variations, a_move_in_the_past_branches_if_the_rest_is_worth_keeping)
{
    static const struct {
        const char *rule;
        bool analysing, resigned, branches;
    } rows[] = {
        { "in play, it replaces the later moves", false, false, false },
        { "under analysis", true, false, true },
        { "in a finished game", false, true, true },
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        table *t = table_open("friend", NULL, NULL);
        table_play(t, "32-28 18-23");
        if (rows[i].analysing)
            controller_analyse(t->c, 0);
        if (rows[i].resigned)
            table_act(t, ACTION_RESIGN);
        cr_assert(table_act(t, ACTION_BACK));
        table_play(t, "20-25");
        cr_expect_eq(table_act(t, ACTION_RETURN), rows[i].branches, "%s", rows[i].rule);
        cr_expect_str_eq(table_moves(t).text,
                         rows[i].branches ? "1. 32-28 18-23" : "1. 32-28 20-25");
    }
}

Test(controller_variations, the_clocks_stop_and_hooks_hear_nothing)
{
    table *t = table_open("friend", NULL, "dama.on('move', function(_, move) print(move) end)");
    choices next = controller_next_game(t->c);
    next.time = (time_control){ 60, 0 };
    cr_assert(controller_start(t->c, &next, NULL));
    table_play(t, "32-28");
    t->now += 10;
    cr_assert(table_act(t, ACTION_TRY));
    table_play(t, "18-23 37-32 12-18");
    t->now += 500;
    controller_poll(t->c);
    cr_expect_eq(controller_time_left(t->c, DAMA_BLACK), 50);

    cr_assert(table_act(t, ACTION_RETURN));
    t->now += 5;
    cr_expect_eq(controller_time_left(t->c, DAMA_BLACK), 45);
    cr_expect_str_eq(t->messages.text, "32-28;");
}

Test(controller_variations, the_computer_takes_up_its_move_again_afterwards)
{
    table *t = table_open("", NULL, NULL);
    table_play(t, "32-28");
    cr_assert(table_act(t, ACTION_TRY));
    cr_expect_not(controller_is_thinking(t->c));
    cr_assert(table_act(t, ACTION_RELOAD));
    cr_expect_not(controller_in_variation(t->c));
    table_settle(t);
    cr_expect_eq(table_ply(t), 2);
}

Test(controller_variations, a_line_is_read_with_or_without_numbers)
{
    table *t = table_open("friend", NULL, NULL);
    const dama_turn *turn = dama_game_turn(controller_game(t->c));
    dama_move_list moves = { 0 };
    cr_expect_not(record_read_line(turn, "32-28 19-23 31-27", &moves, &t->err));
    expect_contains(t->err.message, "31-27: you must capture");

    moves.count = 0;
    cr_assert(record_read_line(turn, "1.32-28 1... 19-23 2. 28x19", &moves, &t->err));
    cr_assert(controller_try(t->c, moves.moves, moves.count, NULL));
    cr_expect_str_eq(table_moves(t).text, "1. 32-28 19-23 2. 28x19");
    cr_expect_eq(table_ply(t), 1);
    dama_move_list_free(&moves);
}
