/* What scripts cannot do. */
#include "support/testing.h"

TestSuite(sandbox, .timeout = 120);

static void expect_stopped(const char *script, const char *cause)
{
    dama_error err = { "" };
    cr_expect_null(setup_with(script, &err), "%s", script);
    expect_contains(err.message, "config.lua");
    expect_contains(err.message, cause);
}

Test(sandbox, has_no_way_out)
{
    static const char *const names[] = {
        "io",    "os",     "package",      "require",      "dofile",    "load",          "loadfile",
        "debug", "xpcall", "setmetatable", "getmetatable", "coroutine", "collectgarbage"
    };
    for (size_t i = 0; i < COUNT_OF(names); i++)
        expect_stopped(text_of("local _ = %s", names[i]).text, "is not available");
    expect_stopped("rawset(dama, 'x', 1)", "'rawset' is not defined");
}

Test(sandbox, keeps_the_useful_library)
{
    dama_error err = { "" };
    const dama_setup *setup = setup_with(
        "local t = { 3, 1, 2 } table.sort(t) table.insert(t, 4) table.sort(t, function(a, b) "
        "return a > b end)\n"
        "local side, white = (('W:W31,32:B1'):rep(12)):match('^(%a):W([%d,K]*):B([%d,K]*)')\n"
        "assert(('31,32,'):rep(30):match('(%d+),(%d+),(%d+),(%d+),(%d+),(%d+)'))\n"
        "assert(not ('x'):rep(200):find('a-b-c-d-e-f-g-h', 1, true))\n"
        "print(table.concat(t), side, white, ('a-b'):gsub('%-', '+'), math.floor(2.5))",
        &err);
    cr_assert_not_null(setup, "%s", err.message);
    cr_expect_str_eq(dama_setup_note(setup, 0), "4321\tW\t31,32\ta+b\t2");
}

Test(sandbox, stops_a_loop)
{
    expect_stopped("\nwhile true do end", ":2: stopped after running");
}

Test(sandbox, stops_a_loop_that_catches_errors)
{
    expect_stopped("while true do pcall(function() while true do end end) end",
                   "stopped after running");
}

Test(sandbox, stops_growth)
{
    expect_stopped("local s = 'x' while true do s = s .. s end", "too much memory");
    expect_stopped("local t = {} for i = 1, 1e9 do t[i] = ('x'):rep(9999) .. i end",
                   "too much memory");
    expect_stopped("local function f() return 1 + f() end f()", "");
    expect_stopped("for i = 1, 1e9 do dama.level('l' .. i, { nodes = 1 }) end",
                   "at most 160 levels");
}

Test(sandbox, stops_what_would_run_long_inside_the_library)
{
    expect_stopped("string.rep('', 1 << 50)", "at most");
    expect_stopped("table.move({}, 1, 1 << 50, 2)", "at most");
    expect_stopped("string.find(('a'):rep(200), ('a*'):rep(20) .. 'b')", "pattern");
    expect_stopped("string.find(('a'):rep(60), ('a?'):rep(60) .. ('a'):rep(60))", "pattern");
    expect_stopped("string.find(('a'):rep(200), '[[]*' .. ('a*'):rep(20) .. 'b')", "pattern");
}

Test(sandbox, text_from_scripts_is_printable)
{
#define RAW "'a\\27[2J\\7\\0\\155\\u{9b}\\u{202e}\\255é\\237\\160\\128'"
    const char *safe = "a\ufffd[2J\ufffd\ufffd\ufffd\ufffd\ufffd\ufffdé\ufffd\ufffd\ufffd";
    dama_error err = { "" };
    cr_expect_null(setup_with("error(" RAW ")", &err));
    expect_contains(err.message, safe);
    cr_expect_null(setup_with("dama.level('easy', { ['\\27\\n'] = 1 })", &err));
    expect_contains(err.message, "'\ufffd '");

    scratch_file(".local/share/dama/variants/\33.lua", "error(" RAW ")");
    const dama_setup *setup =
        setup_with("print(" RAW ") dama.unbind('cli', " RAW ")\n"
                   "dama.level('easy', { description = " RAW " })\n"
                   "dama.bind('cli', 'x', 'hint', " RAW ")\n"
                   "dama.variant('x', { base = 'pool', title = " RAW ", help = " RAW " })",
                   &err);
    cr_assert_not_null(setup, "%s", err.message);
    const dama_variant *x = dama_setup_variant(setup, "x", NULL);
    expect_contains(dama_setup_note(setup, 0), "/\ufffd.lua:1");
    for (size_t i = 0; i < 3; i++)
        expect_contains(dama_setup_note(setup, i), safe);
    cr_expect_str_eq(dama_setup_level(setup, x, "easy", NULL)->description, safe);
    cr_expect_str_eq(dama_setup_binding(setup, "cli", "x")->help, safe);
    cr_expect_str_eq(x->help->title, safe);
    cr_expect_str_eq(x->help->passages->text, safe);
}
