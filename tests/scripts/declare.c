/* Variants written in Lua. */
#include "support/testing.h"

#include "support/memory.h"

#include <dama/private/perft.h>

#include <unistd.h>

TestSuite(declare, .timeout = 120);

static const dama_setup *setup;

static const dama_variant *declared(const char *fields)
{
    dama_error err = { "" };
    setup = setup_with(text_of("dama.variant('mine', { %s })", fields).text, &err);
    cr_assert_not_null(setup, "%s", err.message);
    return dama_setup_variant(setup, "mine", NULL);
}

static uint64_t perft(const dama_variant *variant, int depth)
{
    uint64_t nodes = 0;
    cr_assert(dama_perft(variant, &variant->start, depth, NULL, NULL, &nodes));
    return nodes;
}

Test(declare, one_variant_can_be_turned_into_another)
{
    static const struct {
        const char *fields;
        int depth;
        uint64_t nodes; /* the published count of the variant that it becomes */
    } rows[] = {
        { "base = 'turkish'", 5, 85090 },
        { "base = 'international', width = 8, height = 8, rows = 3", 8, 907830 },
        { "base = 'english', man = { captures = 'diagonal' }, king = { range = 'long' }, promotion "
          "= 'go-on'",
          8, 929899 },
        { "base = 'spanish', precedence = 'free', king = { range = 'short' }", 8, 845931 },
        { "base = 'international', width = 8, height = 8, squares = 'all', notation = 'algebraic', "
          "start = 'W:Wa2-h3:Ba6-h7', removal = 'at-once', king = { moves = 'orthogonal', captures "
          "= 'orthogonal' }, "
          "man = { moves = { 'forward', 'sideways' }, captures = { 'forward', 'sideways' } }",
          6, 931312 },
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        cr_expect_eq(perft(declared(rows[i].fields), rows[i].depth), rows[i].nodes, "%s",
                     rows[i].fields);
}

Test(declare, inherits_rules_and_weights_but_no_identity)
{
    const dama_variant *mine = declared("base = 'checkers', goal = 'lose-all'");
    cr_expect(!mine->game_type && !mine->aliases && !mine->perfts);
    cr_expect_str_eq(mine->help->title, "mine");
    cr_expect_eq(mine->start.turn, DAMA_BLACK);
    cr_expect_eq(
        dama_setup_level(setup, mine, "hard", NULL)->weights.terms[DAMA_OWN][DAMA_TERM_KING],
        level_named(variant_named("english"), "hard")->weights.terms[DAMA_OWN][DAMA_TERM_KING]);
    cr_expect_eq(dama_game_outcome(game_of(mine, DAMA_STANDARD, "W:W:B1")).result, DAMA_WHITE_WINS);
}

Test(declare, one_piece_each_is_no_draw_once_the_goal_has_changed)
{
    const dama_variant *mine = declared("base = 'turkish', goal = 'first-king'");
    cr_expect_eq(dama_game_outcome(game_of(mine, DAMA_TOURNAMENT, "W:Wa7:Bh7")).result,
                 DAMA_ONGOING);
}

Test(declare, counts_about_a_lone_king_go_with_the_goal)
{
    static const struct {
        const char *base, *fen;
    } rows[] = {
        { "international", "W:WK46,K47:BK2" },
        { "canadian", "W:WK70,K71:BK2" },
        { "frisian", "W:WK46,K47:BK2" },
        { "russian", "W:WKa1,Kc1:BKb8" },
        { "pool", "W:WK29,K30,K31:BK2" },
        { "spanish", "W:WK1,K2,K3:BK30" },
        { "dameo", "W:WKa1:BKh7" },
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        for (int other = 0; other < 2; other++) {
            const dama_variant *mine = declared(text_of("base = '%s', goal = '%s'", rows[i].base,
                                                        other ? "lose-all" : "capture-all")
                                                    .text);
            dama_outcome got = dama_game_outcome(game_of(mine, DAMA_TOURNAMENT, rows[i].fen));
            cr_expect_eq(got.reason == DAMA_ENDING_LIMIT, !other, "%s, %d", rows[i].base, other);
        }
    }

    const dama_variant *mine = declared("base = 'russian', goal = 'lose-all'");
    dama_game *game = game_of(mine, DAMA_STANDARD, "W:WKa1,Kc1,Ke1,h2:BKb8");
    play_moves(game, "c1-d2 b8-a7 h2-g3");
    dama_outcome got = dama_game_outcome(game);
    cr_expect(got.reason == DAMA_NO_PROGRESS && got.count == 0, "three kings are not on the clock");
    mine = declared("base = 'russian', goal = 'lose-all', draws = {"
                    "{ kind = 'ending', moves = 2, against_lone_king = { most = 2 } } }");
    cr_expect_eq(dama_game_outcome(game_of(mine, DAMA_STANDARD, "W:WKa1:BKb8")).limit, 4);
}

Test(declare, the_bases_own_moves_are_inherited_or_the_variant_is_refused)
{
    static const char *const modules[] = { "own_moves", "own_moves_unmarked" };
    static const char *const changes[] = { "king = { range = 'long' }", "promotion = 'stop'",
                                           "width = 8, rows = 2", "goal = 'first-king'" };
    autofree char *build = dama_shipped_folder();
    dama_text link = scratch_file(".local/share/dama/variants/small.so", "");
    for (size_t m = 0; m < COUNT_OF(modules); m++) {
        setup_with("error()", NULL); /* lets go of the module that is loaded under this path */
        dama_text module = text_of("%s/tests/fixtures/%s.so", build, modules[m]);
        cr_assert(unlink(link.text) == 0 && symlink(module.text, link.text) == 0);
        cr_expect_eq(perft(declared("base = 'small', goal = 'lose-all', rows = 1"), 3), 1);

        for (size_t i = 0; i < COUNT_OF(changes); i++) {
            dama_error err = { "" };
            dama_text script = text_of("dama.variant('child', { base = 'small' })\n"
                                       "dama.variant('grandchild', { base = 'child', %s })",
                                       changes[i]);
            cr_expect_null(setup_with(script.text, &err), "%s: %s", modules[m], changes[i]);
            expect_contains(err.message, "config.lua:2: ");
            expect_contains(err.message, "legal_moves");
        }
    }
}

Test(declare, is_summarised_when_it_has_no_help)
{
    const dama_passage *passages =
        declared("base = 'turkish', goal = 'lose-all', holes = { 'd4', 'e5' }")->help->passages;
    expect_contains(passages[0].text, "all squares of a board 8 wide and 8 high, except d4 e5");
    expect_contains(passages[1].text, "steps straight forward or sideways");
    expect_contains(passages[4].text, "has won. It is drawn after 40 moves");
    expect_contains(passages[5].text, "Turkish draughts");
}

Test(declare, a_hole_stops_a_king_and_cannot_be_jumped)
{
    const dama_variant *mine = declared("base = 'turkish', holes = 'a4 d1'");
    cr_expect_eq(dama_game_turn(game_of(mine, DAMA_STANDARD, "W:WKa1:Ba3,a6,f1"))->legal.count, 3);
}

Test(declare, an_inherited_start_survives_new_names)
{
    const dama_variant *mine =
        declared("base = 'international', notation = 'algebraic', first = 'black'");
    dama_position expected = position_of(mine, "B:Wa1-j4:Ba7-j10");
    cr_expect(dama_position_equal(&mine->start, &expected));
}

Test(declare, has_its_own_draw_rules_for_each_rule_set)
{
    const dama_variant *mine =
        declared("base = 'turkish', draws = { { kind = 'no-advance', moves = 1 } }, "
                 "tournament_draws = { repetitions = 2 }");
    dama_game *standard = game_of(mine, DAMA_STANDARD, "W:Wa2:Bh7"),
              *tournament = game_of(mine, DAMA_TOURNAMENT, "W:Wa2:Bh7");
    play_moves(standard, "a2-b2 h7-g7");
    play_moves(tournament, "a2-b2 h7-g7 b2-a2 g7-h7");
    cr_expect_eq(dama_game_outcome(standard).reason, DAMA_NO_ADVANCE);
    cr_expect_eq(dama_game_outcome(tournament).reason, DAMA_REPETITION);
}

Test(declare, what_cannot_work_is_refused_by_name)
{
    static const char *const rows[][2] = {
        { "", "needs a 'base'" },
        { "base = 'turksh'", "unknown base 'turksh'; did you mean 'turkish'?" },
        { "base = 'turkish', widht = 10", "did you mean 'width'?" },
        { "base = 'turkish', man = { range = 'long' }", "unknown field 'range'" },
        { "base = 'turkish', king = { moves = { 'diagonals' } }", "did you mean 'diagonal'?" },
        { "base = 'turkish', removal = 'at_once'", "did you mean 'at-once'?" },
        { "base = 'turkish', width = 12, height = 12, rows = 2", "12x12 is too large" },
        { "base = 'turkish', width = 40", "'width' must be from 3 to 16" },
        { "base = 'international', width = 12, height = 12",
          "start inherited from 'international' does not fit" },
        { "base = 'turkish', holes = 'a2'", "has a piece on the hole a2" },
        { "base = 'russian', holes = 'a4'", "no square a4" },
        { "base = 'dameo', squares = 'dark', rows = 3",
          "hook inherited from 'dameo' does not fit" },
        { "base = 'turkish', start = 'W:Wj2:Ba7'",
          "'start' does not fit: bad FEN: there is no square j2" },
        { "base = 'turkish', start = 'W:Wa8:Ba7'", "man on a8" },
        { "base = 'turkish', start = 'W:Wa2:B'", "already over" },
        { "base = 'turkish', start = 'W:Wa2:Ba7', rows = 2", "'rows' contradicts 'start'" },
        { "base = 'turkish', start = 'W:Wa2:Ba7', first = 'black'", "contradicts 'start'" },
        { "base = 'turkish', rows = 5", "do not overlap" },
        { "base = 'thai', removal = 'at-end'", "turn_back = true contradicts removal" },
        { "base = 'russian', goal = 'first-king'", "contradicts promotion" },
        { "base = 'turkish', man = { moves = {} }", "at least one direction" },
        { "base = 'turkish', draws = { repetition = 3 }", "did you mean 'repetitions'?" },
        { "base = 'turkish', draws = { { moves = 3 } }", "needs a kind" },
        { "base = 'turkish', draws = { kind = 'no-progress', moves = 3 }", "braces of its own" },
        { "base = 'turkish', aliases = { 'two words' }", "'two words' cannot name a variant" },
        { "base = 'turkish', help = { { heading = 'x' } }", "needs a text or a fen" },
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        dama_error err = { "" };
        cr_expect_null(setup_with(text_of("\ndama.variant('mine', { %s })", rows[i][0]).text, &err),
                       "%s", rows[i][0]);
        expect_contains(err.message, "config.lua:2: ");
        expect_contains(err.message, rows[i][1]);
    }
}

Test(declare, files_find_their_bases_in_any_order_and_a_bad_one_is_skipped)
{
    scratch_file("one/a.lua", "dama.variant('a', { base = 'c' })");
    scratch_file("one/bad.lua", "dama.variant('bad', { base = 'absent' })");
    scratch_file("one/nosy.lua",
                 "dama.variant('nosy', { base = 'thai' }) dama.level('easy', { nodes = 1 })");
    scratch_file("one/russian.lua", "dama.variant('russian', { base = 'russian', rows = 1 })");
    scratch_file("two/b.lua", "dama.variant('b', { base = 'a' })");
    scratch_file("two/c.lua", "dama.variant('c', { base = 'turkish' })");
    scratch_file("two/second-a.lua", "dama.variant('a', { base = 'english' })");
    setenv("DAMA_PATH", text_of("%s/one:%s/two", scratch_folder(), scratch_folder()).text, true);

    cr_expect(variant_named("a")->topology->count == 64 && variant_named("b"));
    cr_expect_eq(dama_set_count(dama_occupied(&variant_named("russian")->start)), 8);
    cr_expect_eq(dama_set_count(dama_occupied(&variant_named("brazilian")->start)), 24);
    expect_contains(dama_setup_note(shipped_setup(), 0),
                    "nosy.lua:1: dama.level belongs in a config");
    expect_contains(dama_setup_note(shipped_setup(), 1), "bad.lua:1: unknown base 'absent'");
    cr_expect_null(dama_setup_note(shipped_setup(), 2));
    cr_expect_null(dama_setup_variant(shipped_setup(), "nosy", NULL));
}

Test(declare, a_capture_with_850857_routes_is_played)
{
    const dama_variant *mine =
        declared("base = 'turkish', width = 10, height = 10, rows = { 2, 3 }");
    dama_game *game = game_of(
        mine, DAMA_STANDARD, "W:WKc4:Bg6,h9,f5,c3,b9,j4,b2,c8,b6,a7,h8,f9,d8,e8,h3,d4,b5,f2,a4,i4");
    const dama_turn *turn = dama_game_turn(game);
    cr_assert_gt(turn->legal.count, 0);
    for (size_t i = 0; i < turn->legal.count; i++) {
        dama_move read = move_of(turn, dama_move_write(turn, &turn->legal.moves[i]).text);
        cr_expect(dama_move_equal(&read, &turn->legal.moves[i]));
    }
}
