/* Moves, undo and redo, hints, resigning, and changing one's mind while the computer thinks. */
#include "table.h"

#include "shared/text/movetext.h"

TestSuite(controller_play, .fini = table_close, .timeout = 60);

Test(controller_play, the_computer_answers_and_cannot_be_moved_for)
{
    table *t = table_open("", NULL, NULL);
    table_play(t, "32-28");
    cr_expect_not(controller_may_move(t->c, &t->err));
    expect_contains(t->err.message, "computer's turn");
    table_settle(t);
    cr_expect_eq(table_ply(t), 2);
    cr_expect_eq(t->seen[EVENT_MOVED], 2);
}

Test(controller_play, undo_and_redo_take_the_computers_answer_too)
{
    table *t = table_open("turkish", NULL, NULL);
    table_play(t, "e3-e4");
    table_settle(t);
    dama_text answered = table_fen(t);

    cr_assert(table_act(t, ACTION_UNDO));
    cr_expect_eq(table_ply(t), 0);
    cr_expect_not(controller_can(t->c, ACTION_UNDO));
    cr_expect_not(table_act(t, ACTION_UNDO));
    cr_assert(table_act(t, ACTION_REDO));
    cr_expect_str_eq(table_fen(t).text, answered.text);
    cr_expect_not(controller_is_thinking(t->c));
    cr_expect_not(table_act(t, ACTION_REDO));
}

Test(controller_play, undo_leaves_the_computers_opening_move)
{
    table *t = table_open("black", NULL, NULL);
    table_settle(t);
    cr_expect_not(controller_can(t->c, ACTION_UNDO));
    cr_expect_not(table_act(t, ACTION_UNDO));
    cr_expect_not(controller_is_under_way(t->c));
    cr_expect_eq(table_ply(t), 1);
}

Test(controller_play, undo_takes_one_move_between_friends_and_a_new_move_ends_redo)
{
    table *t = table_open("friend", NULL, NULL);
    table_play(t, "32-28 19-23 28x19");
    cr_expect_eq(controller_taken(t->c, DAMA_WHITE), 1);
    cr_assert(table_act(t, ACTION_UNDO));
    cr_expect_eq(controller_taken(t->c, DAMA_WHITE), 0);
    cr_assert(table_act(t, ACTION_UNDO));
    cr_expect_eq(table_ply(t), 1);
    table_play(t, "18-23");
    cr_expect_not(table_act(t, ACTION_REDO));
    cr_expect(controller_is_under_way(t->c));
}

Test(controller_play, undo_reopens_a_finished_game)
{
    table *t = table_open("", "W:W32:B27", NULL);
    table_play(t, "32x21");
    cr_expect_str_eq(t->last[EVENT_ENDED].text, "White wins: Black has no pieces left.");
    cr_expect_not(controller_is_under_way(t->c));
    cr_expect_not(table_act(t, ACTION_HINT));
    cr_assert(table_act(t, ACTION_UNDO));
    cr_expect(controller_may_move(t->c, NULL));
    cr_assert(table_act(t, ACTION_REDO));
    cr_expect_eq(table_outcome(t).result, DAMA_WHITE_WINS);
    cr_expect_eq(t->seen[EVENT_ENDED], 1);
}

Test(controller_play, resigning_is_taken_back_before_any_move)
{
    table *t = table_open("endless", NULL, NULL);
    table_play(t, "32-28");
    cr_assert(table_act(t, ACTION_RESIGN));
    cr_expect_str_eq(t->last[EVENT_ENDED].text, "Black wins: White resigned.");
    cr_expect_not(controller_is_thinking(t->c));
    cr_expect_not(table_act(t, ACTION_RESIGN));
    cr_assert(table_act(t, ACTION_UNDO));
    cr_expect_eq(table_ply(t), 1);
    cr_expect(controller_is_thinking(t->c));
}

Test(controller_play, between_friends_the_side_to_move_resigns)
{
    table *t = table_open("friend", NULL, NULL);
    table_play(t, "32-28");
    cr_assert(table_act(t, ACTION_RESIGN));
    cr_expect_eq(table_outcome(t).result, DAMA_WHITE_WINS);
}

Test(controller_play, a_hint_finds_the_shot_and_plays_nothing)
{
    table *t = table_open("", "W:W27,32,37:B6,9,17,19", NULL);
    cr_assert(table_act(t, ACTION_HINT));
    table_settle(t);
    cr_expect_str_eq(t->last[EVENT_HINT].text, "27-22");
    cr_expect_eq(table_ply(t), 0);
}

Test(controller_play, a_move_drops_the_hint_that_was_on_its_way)
{
    table *t = table_open("friend", NULL, NULL);
    cr_assert(table_act(t, ACTION_HINT));
    table_play(t, "32-28");
    table_settle(t);
    cr_expect_eq(t->seen[EVENT_HINT], 0);
}

Test(controller_play, a_search_in_progress_is_dropped_without_a_move)
{
    static const action rows[] = { ACTION_UNDO, ACTION_NEW, ACTION_BACK, ACTION_FIRST };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        table *t = table_open("endless", NULL, NULL);
        table_play(t, "32-28");
        cr_assert(controller_is_thinking(t->c));
        cr_assert(table_act(t, rows[i]));
        controller_poll(t->c);
        cr_expect_not(controller_is_thinking(t->c), "%s", action_names()[rows[i]]);
        cr_expect_eq(table_ply(t), 0, "%s", action_names()[rows[i]]);
        cr_expect_eq(t->seen[EVENT_MOVED], 1, "%s", action_names()[rows[i]]);
    }
}

Test(controller_play, hurrying_or_a_lower_level_brings_the_answer)
{
    table *t = table_open("endless", NULL, NULL);
    table_play(t, "32-28");
    controller_hurry(t->c);
    table_settle(t);
    cr_expect_eq(table_ply(t), 2);

    t = table_open("endless", NULL, NULL);
    table_play(t, "32-28");
    cr_assert(controller_act(t->c, ACTION_LEVEL, "easy", NULL));
    table_settle(t);
    cr_expect_eq(table_ply(t), 2);
}

Test(controller_play, the_opponent_can_change_in_mid_game)
{
    table *t = table_open("friend", NULL, NULL);
    table_play(t, "32-28");
    controller_set_opponent(t->c, false);
    cr_expect(controller_is_thinking(t->c));
    controller_set_opponent(t->c, true);
    cr_expect_not(controller_is_thinking(t->c));
    table_play(t, "18-23");
}

Test(controller_play, the_computer_does_not_move_in_an_earlier_position)
{
    table *t = table_open("", NULL, NULL);
    table_play(t, "32-28");
    table_settle(t);
    cr_assert(table_act(t, ACTION_BACK));
    cr_expect_not(controller_is_thinking(t->c));
    cr_assert(table_act(t, ACTION_FIRST));
    cr_expect_not(table_act(t, ACTION_BACK));
    cr_assert(table_act(t, ACTION_LAST));
    cr_expect_eq(table_ply(t), 2);
    cr_expect_not(table_act(t, ACTION_FORWARD));
}

Test(controller_play, moves_are_numbered_from_the_variants_first_mover)
{
    table *t = table_open("friend", "B:W32:B19", NULL);
    table_play(t, "19-23 32-27");
    recorded_move first = record_move(controller_game(t->c), 1);
    recorded_move second = record_move(controller_game(t->c), 2);
    cr_expect(first.number == 1 && !first.opens);
    cr_expect(second.number == 2 && second.opens);
    cr_expect_str_eq(second.text.text, "32-27");
}

Test(controller_play, a_game_cannot_be_ended_while_looking_back)
{
    table *t = table_open("friend", NULL, NULL);
    table_play(t, "32-28 19-23");
    cr_assert(table_act(t, ACTION_FIRST));
    cr_expect_not(table_act(t, ACTION_RESIGN) || table_act(t, ACTION_DRAW) ||
                  controller_can(t->c, ACTION_RESIGN));
    cr_expect_eq(dama_game_length(controller_game(t->c)), 2);

    cr_assert(table_act(t, ACTION_LAST) && table_act(t, ACTION_UNDO));
    cr_expect(table_act(t, ACTION_RESIGN));
}

Test(controller_play, the_computer_takes_over_a_turn_that_a_friend_took_back)
{
    table *t = table_open("friend", NULL, NULL);
    table_play(t, "32-28 19-23");
    cr_assert(table_act(t, ACTION_UNDO));
    controller_set_opponent(t->c, false);
    table_settle(t);
    cr_expect_eq(table_ply(t), 2);
    cr_expect_eq(t->seen[EVENT_MOVED], 3);
}
