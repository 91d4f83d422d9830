/* Bindings, hooks and reloading. */
#include "table.h"

TestSuite(controller_scripting, .fini = table_close, .timeout = 60);

Test(controller_scripting, a_binding_gets_its_arguments_and_can_play)
{
    table *t = table_open("", NULL,
                          "dama.bind('cli', 'go', function(game, move, word)"
                          " game:play(move) print(word) end)");
    table_call(t, "go", " 32-28  done");
    table_settle(t);
    cr_expect_str_eq(t->messages.text, "done;");
    cr_expect_eq(table_ply(t), 2);
}

Test(controller_scripting, a_binding_that_searches_returns_before_the_answer)
{
    table *t = table_open("", "W:W27,32,37:B6,9,17,19",
                          "dama.bind('cli', 'best', function(game) print(game:search().move) end)");
    table_call(t, "best", "");
    cr_expect(controller_is_thinking(t->c));
    cr_expect_str_eq(t->messages.text, "");
    table_settle(t);
    cr_expect_str_eq(t->messages.text, "27-22;");
}

Test(controller_scripting, a_move_drops_a_binding_that_waits_for_its_search)
{
    table *t = table_open("", NULL,
                          "dama.bind('cli', 'slow', function(game)"
                          " game:search({ level = 'endless' }) print('stale') end)");
    table_call(t, "slow", "");
    table_play(t, "32-28");
    table_settle(t);
    cr_expect_str_eq(t->messages.text, "");
    cr_expect_eq(table_ply(t), 2);
}

Test(controller_scripting, an_error_names_its_place_and_the_game_goes_on)
{
    static const struct {
        const char *body, *cause;
    } rows[] = {
        { "error('oops')", "oops" },
        { "game:play('32-23')", "cannot play 32-23" },
        { "game:play('32')", "at least two squares" },
        { "game:search() error('later')", "later" },
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        table *t = table_open(
            "", NULL, text_of("dama.bind('cli', 'bad', function(game) %s end)", rows[i].body).text);
        table_call(t, "bad", "");
        table_settle(t);
        expect_contains(t->last[EVENT_ERROR].text, "table.lua:1");
        expect_contains(t->last[EVENT_ERROR].text, rows[i].cause);
        table_play(t, "32-28");
        table_settle(t);
        cr_expect_eq(table_ply(t), 2, "%s", rows[i].body);
    }
}

Test(controller_scripting, hooks_hear_of_each_move_in_order_even_if_they_search)
{
    table *t =
        table_open("", "W:W32,46:B27",
                   "dama.on('move', function(game, move, side) print(side, move) end) "
                   "dama.on('game_end', function(game, result, why) print(result, why) end)");
    table_play(t, "32x21");
    cr_expect_str_eq(t->messages.text, "white\t32x21;white\tno-pieces;");

    t = table_open("", NULL, "dama.on('move', function(g, _, side) g:search() print(side) end)");
    table_play(t, "32-28");
    table_settle(t);
    cr_expect_str_eq(t->messages.text, "white;black;");
}

Test(controller_scripting, hooks_that_play_neither_nest_nor_set_each_other_off_for_ever)
{
    table *t = table_open("friend", NULL,
                          "for _, name in ipairs({ 'a', 'b' }) do dama.on('move', function(game)"
                          " print(name) game:play(game:moves()[1]) print('/' .. name) end) end");
    table_play(t, "32-28");
    cr_expect_str_eq(t->messages.text, "a;/a;b;/b;b;/b;a;/a;");
    cr_expect_eq(table_ply(t), 5);
}

Test(controller_scripting, hooks_do_not_hear_of_a_move_that_was_taken_back)
{
    table *t = table_open("friend", "W:W28:B32",
                          "dama.on('move', print) dama.on('game_end', print) "
                          "dama.bind('cli', 'try', function(g) g:play('28x37') g:undo() end)");
    table_call(t, "try", "");
    cr_expect_eq(t->seen[EVENT_MOVED], 1);
    cr_expect_str_eq(t->messages.text, "");
}

Test(controller_scripting, reloading_keeps_the_game_and_its_future)
{
    table *t = table_open("friend", NULL, NULL);
    table_play(t, "32-28 18-23");
    cr_assert(table_act(t, ACTION_UNDO));
    table_write_script(t, "dama.bind('cli', 'fresh', function() print('new') end)");
    cr_assert(table_act(t, ACTION_RELOAD), "%s", t->err.message);
    cr_expect_eq(t->seen[EVENT_RELOADED], 1);
    cr_expect_eq(table_ply(t), 1);
    cr_expect(table_act(t, ACTION_REDO));
    table_call(t, "fresh", "");
    expect_contains(t->messages.text, "new;");
}

Test(controller_scripting, reloading_in_mid_thought_applies_the_edited_level)
{
    table *t = table_open("endless", NULL, NULL);
    table_play(t, "32-28");
    table_write_script(t, "dama.level('endless', { nodes = 100 })");
    cr_assert(table_act(t, ACTION_RELOAD), "%s", t->err.message);
    table_settle(t);
    cr_expect_eq(table_ply(t), 2);
}

Test(controller_scripting, a_broken_script_is_not_reloaded)
{
    table *t = table_open("", NULL, "dama.bind('cli', 'old', function() print('kept') end)");
    table_write_script(t, "dama.levle('x', {})");
    cr_expect_not(table_act(t, ACTION_RELOAD));
    expect_contains(t->err.message, "table.lua:1");
    table_call(t, "old", "");
    cr_expect_str_eq(t->messages.text, "kept;");
}
