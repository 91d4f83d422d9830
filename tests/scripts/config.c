/* What scripts can set, in what order, and how their mistakes are reported. */
#include "support/testing.h"

TestSuite(config, .timeout = 120);

static const dama_level *level_with(const char *script, const char *variant, const char *name)
{
    dama_error err = { "" };
    const dama_setup *setup = setup_with(script, &err);
    cr_assert_not_null(setup, "%s", err.message);
    const dama_level *level =
        dama_setup_level(setup, dama_setup_variant(setup, variant, NULL), name, &err);
    cr_assert_not_null(level, "%s", err.message);
    return level;
}

Test(config, the_first_three_levels_count_nodes_and_master_takes_a_second)
{
    const dama_variant *variant = variant_named("turkish");
    for (size_t i = 0; i < 3; i++) {
        const dama_level *level = dama_setup_level_at(shipped_setup(), variant, i);
        cr_expect(level->limits.nodes > 0 && level->limits.seconds == 0 && level->threads == 1,
                  "%s", level->name);
    }
    const dama_limits *master = &level_named(variant, "master")->limits;
    cr_expect(master->seconds == 1 && !master->nodes && !master->depth);
    cr_expect_geq(level_named(variant, "hint")->limits.nodes,
                  level_named(variant, "hard")->limits.nodes);
}

Test(config, weakening_the_levels_leaves_hints_strong)
{
    const dama_level *hint = level_with(
        "dama.level('master', { depth = 2 }) dama.level('hard', { depth = 2 })", NULL, "hint");
    cr_expect_eq(hint->limits.depth, 0);
}

Test(config, a_level_states_only_what_differs_and_follows_later_changes_to_its_base)
{
    const dama_level *club =
        level_with("dama.level('club', { base = 'medium', nodes = 20000 })\n"
                   "dama.level('medium', { noise = 7, search = { prune = 0 } })",
                   "turkish", "club");
    cr_expect(club->limits.nodes == 20000 && club->noise == 7);
    cr_expect(club->margins[DAMA_MARGIN_PRUNE] == 0 && club->margins[DAMA_MARGIN_ASPIRATION] > 0);
    expect_contains(dama_level_source(club), "config.lua:1");
}

Test(config, weights_apply_from_the_general_to_the_particular_in_any_order_of_calls)
{
    const char *script = "dama.level('mine', { base = 'hard', variants = { turkish = { king = 4 } "
                         "}, weights = { king = 3, advance = 3 } })\n"
                         "dama.weights('dama', { king = 2, advance = 2, man = 2 })\n"
                         "dama.weights({ king = 1, advance = 1, man = 1, pursuit = 1 })";
    const int *turkish = level_with(script, "turkish", "mine")->weights.terms[DAMA_OWN];
    cr_expect(turkish[DAMA_TERM_KING] == 4 && turkish[DAMA_TERM_ADVANCE] == 3 &&
              turkish[DAMA_TERM_MAN] == 2 && turkish[DAMA_TERM_PURSUIT] == 1);
    const int *other = level_with(script, "international", "mine")->weights.terms[DAMA_OWN];
    cr_expect(other[DAMA_TERM_KING] == 3 && other[DAMA_TERM_MAN] == 1);
}

Test(config, the_tuned_weights_of_hard_give_way_to_the_users_and_stay_in_their_variant)
{
    static const struct {
        const char *script, *variant;
        int centre;
    } rows[] = {
        { "", "turkish", -10 },
        { "dama.weights({ centre = 7 })", "turkish", 7 },
        { "dama.weights('turkish', { centre = 7 })", "turkish", 7 },
        { "dama.level('hard', { weights = { centre = 7 } })", "turkish", 7 },
        { "dama.variant('mine', { base = 'turkish', goal = 'lose-all' })", "mine", 2 },
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        const dama_level *hard = level_with(rows[i].script, rows[i].variant, "hard");
        cr_expect_eq(hard->weights.terms[DAMA_OWN][DAMA_TERM_CENTRE], rows[i].centre, "%s",
                     rows[i].script);
    }
}

Test(config, so_do_search_settings)
{
    const char *script =
        "dama.level('mine', { nodes = 9, search = { futility = 3, aspiration = 3 },"
        "  variants = { turkish = { king = 4, search = { aspiration = 4 } } } })\n"
        "dama.search('dama', { prune = 2, futility = 2, aspiration = 2 })\n"
        "dama.search({ prune = 1, futility = 1, aspiration = 1 })";
    static const struct {
        const char *variant;
        int prune, futility, aspiration;
    } rows[] = { { "turkish", 2, 3, 4 }, { "armenian", 2, 3, 4 }, { "english", 1, 3, 3 } };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        const int *got = level_with(script, rows[i].variant, "mine")->margins;
        cr_expect(got[DAMA_MARGIN_PRUNE] == rows[i].prune &&
                      got[DAMA_MARGIN_FUTILITY] == rows[i].futility &&
                      got[DAMA_MARGIN_ASPIRATION] == rows[i].aspiration,
                  "%s", rows[i].variant);
    }
    cr_expect_eq(level_with(script, "turkish", "mine")->weights.terms[DAMA_OWN][DAMA_TERM_KING], 4);
}

Test(config, a_variants_file_that_fails_sets_nothing)
{
    scratch_file(
        ".local/share/dama/variants/bad.lua",
        "dama.weights('turkish', { man = 7 }) dama.search('turkish', { prune = 7 }) error()");
    const dama_level *hard = level_with("", "turkish", "hard");
    cr_expect(hard->weights.terms[DAMA_OWN][DAMA_TERM_MAN] != 7 &&
              hard->margins[DAMA_MARGIN_PRUNE] != 7);
}

Test(config, own_and_opposing_pieces_can_differ)
{
    const dama_weights *w =
        &level_with("dama.weights({ man = 90, opponent = { man = 130 }, own = { king = 1 } })",
                    NULL, NULL)
             ->weights;
    cr_expect(w->terms[DAMA_OWN][DAMA_TERM_MAN] == 90 &&
              w->terms[DAMA_OPPOSING][DAMA_TERM_MAN] == 130);
    cr_expect(w->terms[DAMA_OWN][DAMA_TERM_KING] == 1 &&
              w->terms[DAMA_OPPOSING][DAMA_TERM_KING] == 300);
}

Test(config, a_function_fills_a_table_for_both_colours)
{
    const dama_weights *w =
        &level_with(
             "dama.weights('turkish', { own = { squares = function(s)\n"
             "  if s.name == 'b3' and not s.king then return 10 * s.file + s.rank end end } })",
             "turkish", NULL)
             ->weights;
    const dama_topology *topology = variant_named("turkish")->topology;
    int b3 = topology->cell_at[2][1], g6 = topology->cell_at[5][6];
    cr_expect(w->squares[DAMA_OWN][DAMA_WHITE][false][b3] == 23 &&
              w->squares[DAMA_OWN][DAMA_BLACK][false][g6] == 23);
    cr_expect(w->squares[DAMA_OWN][DAMA_WHITE][true][b3] == 0 &&
              w->squares[DAMA_OPPOSING][DAMA_WHITE][false][b3] == 0);
}

Test(config, the_users_script_runs_after_the_shipped_ones_and_before_a_config)
{
    scratch_file(".config/dama/init.lua", "dama.level('hard', { nodes = 5, noise = 5 })");
    const dama_level *hard = level_with("dama.level('hard', { nodes = 6 })", NULL, "hard");
    cr_expect(hard->limits.nodes == 6 && hard->noise == 5);
}

Test(config, defaults_and_bindings)
{
    const dama_setup *setup =
        setup_with("dama.defaults({ variant = 'Turkish', level = 'easy' })\n"
                   "dama.unbind('cli', 'hint') dama.bind('cli', 'u', 'undo', 'Oops')",
                   NULL);
    bool by_user = false;
    const dama_variant *variant = dama_setup_variant(setup, NULL, NULL);
    cr_expect_str_eq(variant->name, "turkish");
    cr_expect_str_eq(dama_setup_level(setup, variant, NULL, NULL)->name, "easy");
    cr_expect(dama_setup_default(setup, DAMA_DEFAULT_LEVEL, &by_user) && by_user);
    cr_expect(dama_setup_default(setup, DAMA_DEFAULT_RULES, &by_user) && !by_user);
    cr_expect_null(dama_setup_binding(setup, "cli", "hint"));
    cr_expect_str_eq(dama_setup_binding(setup, "cli", "U")->help, "Oops");
}

Test(config, a_command_may_not_hide_a_move)
{
    static const char *const moves[] = { "32",   "e3",    "E3",  "32-28",  "32x23",
                                         "e3e4", "f3:b7", "cd4", "32-28!", "3228" };
    static const char *const words[] = { "x", "b", "?", "top10", "play-e3", "ab" };
    for (size_t i = 0; i < COUNT_OF(moves); i++) {
        dama_error err = { "" };
        cr_expect_null(setup_with(text_of("\ndama.bind('cli', '%s', print)", moves[i]).text, &err),
                       "%s", moves[i]);
        expect_contains(err.message, text_of("config.lua:2: '%s'", moves[i]).text);
    }
    for (size_t i = 0; i < COUNT_OF(words); i++)
        cr_expect(setup_with(text_of("dama.bind('cli', '%s', print)", words[i]).text, NULL), "%s",
                  words[i]);
    cr_expect(setup_with("dama.bind('gui', 'f3', print) dama.bind('gui', '1', print)", NULL));
}

Test(config, only_a_near_name_is_suggested)
{
    static const char *const scripts[] = {
        "dama.level('x', { colour = 5 })",
        "dama.level('x', { base = 'grandmaster' })",
        "dama.variant('x', { base = 'chess' })",
        "dama.variant('x', { base = 'pool', goal = 'win' })",
        "dama.defaults({ level = 'impossible' })",
        "dama.configure()",
    };
    for (size_t i = 0; i < COUNT_OF(scripts); i++) {
        dama_error err = { "" };
        cr_expect_null(setup_with(scripts[i], &err));
        cr_expect_null(strstr(err.message, "did you mean"), "%s", err.message);
    }
}

Test(config, settings_for_an_absent_variant_only_warn)
{
    const dama_setup *setup = setup_with(
        "\ndama.weights('turksh', { king = 1 })\ndama.defaults({ variant = 'gone' })", NULL);
    cr_assert_not_null(setup);
    expect_contains(dama_setup_note(setup, 0), "config.lua:2: no variant 'turksh'");
    expect_contains(dama_setup_note(setup, 1), "config.lua:3: no variant 'gone'");
    cr_expect_not_null(dama_setup_variant(setup, NULL, NULL));
}

Test(config, a_mistake_names_the_file_the_line_and_the_cause)
{
    static const char *const rows[][2] = {
        { "dama.level('x', { base = 'hard', nodse = 5 })",
          ":1: unknown field 'nodse'; did you mean 'nodes'?" },
        { "\r\ndama.weights({\r\n man = 1,\r\n kign = 5,\r\n})",
          ":4: unknown field 'kign'; did you mean 'king'?" },
        { "dama.weights({ advancement = 5 })", "did you mean 'advance'?" },
        { "dama.weights({ King = 5 })", "did you mean 'king'?" },
        { "dama.weights({ king = '450' })", ":1: 'king' must be a number, not a string" },
        { "dama.weights({ king = 4.5 })", "whole number" },
        { "dama.weights({ king = 0/0 })", "must be from" },
        { "dama.weights({ 450 })", "needs a name" },
        { "dama.weights({ opponent = { contempt = 5 } })", "'contempt' is the computer's" },
        { "dama.level('hard', { nodes = -1 })", ":1: 'nodes' must be from 0 to" },
        { "dama.level('hard')", ":1: dama.level needs the settings, a table, as argument 2" },
        { "dama.level('x', {\nbase = 'hrad' })", ":2: unknown base 'hrad'; did you mean 'hard'?" },
        { "dama.level('a', { base = 'b' }) dama.level('b', { base = 'a' })", "circle" },
        { "dama.level('x', { noise = 1 })", ":1: level 'x' would think for ever" },
        { "dama.levle('x', {})", ":1: dama has no 'levle'; did you mean 'level'?" },
        { "dama.defaults({ rules = 'standrd' })", "did you mean 'standard'?" },
        { "\n\ndama.defaults({ level = 'eazy' })",
          ":3: unknown level 'eazy'; did you mean 'easy'?" },
        { "dama.on('moves', print)", "did you mean 'move'?" },
        { "dama.bind('cli', 'x', 5)", "an action's name or a function" },
        { "dama.weights({ squares = function() return 'a' end })",
          ":1: 'squares' must return a number" },
        { "dama.weights({ squares = function(s)\nreturn s.rnak end })",
          ":2: a square has no 'rnak'; did you mean 'rank'?" },
        { "\nlocal x = = 1", ":2: unexpected symbol" },
        { "dama.defaults({ variant = turkish })", ":1: 'turkish' is not defined" },
        { "dama.defaults = { variant = 'turkish' }", ":1: dama.defaults cannot be assigned to" },
        { "dama.level('hard', { king = 400 })", "weights = { king = ... }" },
        { "dama.level('hard', { hash = 400 })", "search = { hash = ... }" },
        { "dama.weights({ turkish = { king = 400 } })", "dama.weights(\"turkish\"" },
        { "dama.search('turkish', { threads = 2 })", "'threads'" },
        { "dama.search({ prune = 2 }, 'turkish')", "name first" },
        { "dama.on('gameover', print)", "The choices are: move, game_end" },
        { "dama.weights({\nown = { man = 1 },\nopponent = { man = '2' } })",
          ":1: 'man' must be a number" },
        { "error({})", "raised with a table" },
        { "\x1bLua", "binary chunk" },
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        dama_error err = { "" };
        cr_expect_null(setup_with(rows[i][0], &err), "%s", rows[i][0]);
        expect_contains(err.message, rows[i][1]);
        expect_contains(err.message, text_of("%s/config.lua:", scratch_folder()).text);
    }
}

Test(config, a_long_path_is_given_whole)
{
    dama_text path =
        scratch_file("a-folder-with-a-name-so-long-that-lua-would-cut-it-down/x.lua", "\n nil()");
    dama_error err = { "" };
    cr_expect_null(dama_setup_load(
        &(dama_setup_options){ .configs = (const char *[]){ path.text, NULL } }, &err));
    cr_expect_eq(strstr(err.message, text_of("%s:2:", path.text).text), err.message, "%s",
                 err.message);
}

Test(config, a_byte_order_mark_is_ignored)
{
    cr_expect_eq(level_with("\ufeffdama.level('hard', { noise = 9 })", NULL, "hard")->noise, 9);
}
