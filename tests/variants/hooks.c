/* Rules that a Lua variant states as data or as functions. against_reference.c checks their moves.
 */
#include "support/testing.h"

#include <dama/engine.h>
#include <dama/private/level.h>
#include <dama/private/turn.h>

TestSuite(hooks, .timeout = 120);

static const dama_variant *declared(const char *fields, dama_setup **setup)
{
    dama_error err = { "" };
    dama_text script;
    snprintf(script.text, sizeof script.text, "dama.variant('x', { base = 'english',\n%s })",
             fields);
    dama_setup *made = setup_with(script.text, &err);
    cr_assert_not_null(made, "%s", err.message);
    if (setup)
        *setup = made;
    return dama_setup_variant(made, "x", NULL);
}

Test(hooks, decide_how_a_game_stands)
{
    static const struct {
        const char *rule, *fields, *fen, *moves;
        dama_result result;
    } rows[] = {
        { "two pieces are enough", "loses_with = 1", "W:W22,30:B18,1,2", "22x15", DAMA_ONGOING },
        { "one is too few", "loses_with = 1", "W:W22,30:B18,1", "22x15", DAMA_WHITE_WINS },
        { "or wins, where losing does", "loses_with = 1, goal = 'lose-all'", "W:W22,30:B18,1",
          "22x15", DAMA_BLACK_WINS },
        { "a zone crowns", "goal = 'first-king', crowning = { white = 'd4' }", "W:W22:B1", "22-18",
          DAMA_WHITE_WINS },
        { "and the far row then does not", "goal = 'first-king', crowning = { white = 'd4' }",
          "W:W5:B4", "5-1", DAMA_ONGOING },
        { "a hook draws", "hooks = { is_dead = function(b) return b:piece('18') end }", "W:W22:B1",
          "22-18", DAMA_DRAW },
        { "a kind with no side is both sides'",
          "hooks = { is_dead = function(b) return b:count(nil, 'king') == 2 end }", "W:W5:BK4,12",
          "5-1", DAMA_DRAW },
        { "a limit runs",
          "draws = { { kind = 'ending', limit = function(b) return b:count('white') end } }",
          "W:WK22:BK1", "22-18", DAMA_ONGOING },
        { "and runs out",
          "draws = { { kind = 'ending', limit = function(b) return b:count('white') end } }",
          "W:WK22:BK1", "22-18 1-5", DAMA_DRAW },
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        const dama_variant *variant = declared(rows[i].fields, NULL);
        dama_position start = position_of(variant, rows[i].fen);
        dama_game *game = dama_game_new(variant, DAMA_STANDARD, &start);
        play_moves(game, rows[i].moves);
        cr_expect_eq(dama_game_outcome(game).result, rows[i].result, "%s", rows[i].rule);
        dama_game_free(game);
    }
}

Test(hooks, keep_a_word_in_the_position_and_its_fen)
{
    const dama_variant *variant = declared(
        "hooks = { next_word = function(b, from, to) return tonumber(to) end,"
        "  write_word = function(b) return 'L' .. b.word end,"
        "  read_word = function(b, text) return tonumber(text:match('^L(%d+)$') or '') end,"
        "  quiet_targets = function(b, from, usual) return b.word == 15 and {} or usual end }",
        NULL);
    dama_game *game = game_of(variant, DAMA_STANDARD, "W:W22:B11");
    play_moves(game, "22-17");
    cr_expect_str_eq(fen_of(game).text, "B:W17:B11:L17");
    cr_expect_eq(dama_game_turn(game)->legal.count, 2);
    cr_expect_eq(dama_game_turn(game_of(variant, DAMA_STANDARD, "B:W17:B11:L15"))->legal.count, 0);
    cr_expect_not(dama_fen_read(variant, "B:W17:B11:X", &(dama_position){ 0 }, NULL));
}

/* Both men can take 18, and each word is the other's cell as the key of an answer holds it. */
Test(hooks, never_take_a_word_for_a_square)
{
    const dama_variant *variant =
        declared("hooks = { next_word = function() return 0 end, write_word = function() end,"
                 "  read_word = function() end,"
                 "  rank = function(b, from) return from == '22' and 1 or 0 end }",
                 NULL);
    dama_position position = position_of(variant, "W:W22,23:B18");
    for (dama_set men = position.pieces[DAMA_WHITE]; dama_set_any(men);) {
        position.word = (uint64_t)dama_set_pop(&men) << 8 | 1;
        dama_move moves[2];
        cr_assert_eq(variant->legal_moves(variant, &position, moves, 2), 1);
        cr_expect_str_eq(variant->topology->square[moves[0].from].name, "22");
    }
}

Test(hooks, serve_a_search_on_several_threads)
{
    dama_setup *setup = NULL;
    const dama_variant *variant = declared(
        "hooks = { quiet_targets = function(b, from, usual) return { usual[1] } end }", &setup);
    dama_level level = *dama_setup_level(setup, variant, "hard", NULL);
    level.threads = 3;
    level.limits = (dama_limits){ .nodes = 30000 };
    dama_engine *engine = dama_engine_new(variant, &level);
    const dama_game *game = game_of(variant, DAMA_STANDARD, NULL);
    dama_line best;
    cr_assert(dama_engine_search(engine, game, NULL, &best, NULL));
    cr_expect(dama_turn_allows(dama_game_turn(game), best.moves));
    cr_expect_eq(dama_game_turn(game)->legal.count, 4);
    dama_engine_free(engine);
}

Test(hooks, that_go_wrong_fail_a_search_with_their_line)
{
    static const char *const wrongs[] = { "error('no')",     "while true do end", "return 7",
                                          "return { '99' }", "b:piece('z9')",     "b:peace(from)",
                                          "io.write('x')" };
    for (size_t i = 0; i < COUNT_OF(wrongs); i++) {
        dama_text fields;
        dama_setup *setup = NULL;
        dama_error err = { "" };
        snprintf(fields.text, sizeof fields.text,
                 "hooks = { quiet_targets = function(b, from, usual) if from == '15' then %s end "
                 "return usual end }",
                 wrongs[i]);
        const dama_variant *variant = declared(fields.text, &setup);
        dama_engine *engine =
            dama_engine_new(variant, dama_setup_level(setup, variant, "medium", NULL));
        dama_game *game = dama_game_new(variant, DAMA_STANDARD, NULL);
        cr_expect_not(dama_engine_search(engine, game, NULL, &(dama_line){ 0 }, &err), "%s",
                      wrongs[i]);
        expect_contains(err.message, "config.lua:2:");
        dama_game_free(game);
        dama_engine_free(engine);
    }
}

Test(hooks, and_data_that_make_no_sense_are_refused_by_name)
{
    static const struct {
        const char *fields, *named;
    } rows[] = {
        { "precedence = { 'most', 'most' }", "precedence" },
        { "precedence = { 'most', 'free' }", "precedence" },
        { "crowning = { white = 'z9' }", "z9" },
        { "shape = 'hexagons', rows = 2", "hexagon" },
        { "hooks = { rnak = function() end }", "rank" },
        { "hooks = { rank = math.max }", "rank" },
        { "hooks = { next_word = function() return 1 end }", "write_word" },
        { "hooks = { misfit = function(board) return board.width == 8 and 'too wide' end }",
          "too wide" },
        { "hooks = { quiet_targets = function() error('at once') end }", "at once" },
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        dama_text script;
        dama_error err = { "" };
        snprintf(script.text, sizeof script.text, "dama.variant('x', { base = 'english', %s })",
                 rows[i].fields);
        cr_expect_null(setup_with(script.text, &err), "%s", rows[i].fields);
        expect_contains(err.message, rows[i].named);
    }
}
