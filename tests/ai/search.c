#include "support/memory.h"
#include "support/random.h"
#include "support/strbuf.h"
#include "support/testing.h"

#include <dama/engine.h>
#include <dama/private/evaluate.h>
#include <dama/private/turn.h>

#include <pthread.h>

TestSuite(search, .timeout = 300);

static dama_line search(const dama_game *game, const dama_level *level, dama_request request)
{
    dama_engine *engine = dama_engine_new(dama_game_variant(game), level);
    dama_error err = { "" };
    dama_line line;
    cr_assert(dama_engine_search(engine, game, &request, &line, &err), "%s", err.message);
    cr_assert(dama_turn_allows(dama_game_turn(game), &line.moves[0]));
    dama_engine_free(engine);
    return line;
}

static dama_text choice_of(const dama_game *game, const char *level, uint64_t seed)
{
    dama_line line =
        search(game, level_named(dama_game_variant(game), level), (dama_request){ .seed = seed });
    return dama_move_write(dama_game_turn(game), &line.moves[0]);
}

/* Plain minimax to the same horizon, for a level that is not selective. */
static int minimax(dama_game *game, const dama_weights *weights, int depth, int ply)
{
    const dama_turn *turn = dama_game_turn(game);
    size_t count = turn->legal.count, here = dama_game_ply(game);
    if (!count)
        return ply - DAMA_WIN;
    if (depth <= 0 && !dama_set_any(turn->legal.moves[0].captured))
        return dama_evaluate(turn->variant, weights, &turn->position).total;

    int best = -DAMA_WIN;
    for (size_t i = 0; i < count; i++) {
        cr_assert(dama_game_play(game, &dama_game_turn(game)->legal.moves[i], NULL));
        int score = -minimax(game, weights, depth - 1, ply + 1);
        best = score > best ? score : best;
        cr_assert(dama_game_seek(game, here));
    }
    return best;
}

Test(search, agrees_with_plain_minimax)
{
    const dama_variant *variant = variant_named("international");
    dama_level level = *level_named(variant, "hint");
    memset(level.margins, 0, sizeof level.margins);
    level.limits = (dama_limits){ .depth = 3, .nodes = 100000 };

    dama_game *game = game_of(variant, DAMA_STANDARD, NULL);
    for (uint64_t random = 7; dama_game_ply(game) < 24;) {
        int expected = minimax(game, &level.weights, level.limits.depth, 0);
        cr_expect_eq(search(game, &level, (dama_request){ .analyse = true }).score, expected, "%s",
                     fen_of(game).text);
        const dama_move_list *legal = &dama_game_turn(game)->legal;
        cr_assert(dama_game_play(game, &legal->moves[random_below(&random, legal->count)], NULL));
    }
}

Test(search, hard_finds_a_shot_that_easy_misses)
{
    dama_game *game =
        game_of(variant_named("international"), DAMA_STANDARD, "W:W29,30,35,43:B14,19,20,21");
    for (uint64_t seed = 0; seed < 5; seed++) {
        cr_expect_str_eq(choice_of(game, "hard", seed).text, "30-24");
        cr_expect_str_neq(choice_of(game, "easy", seed).text, "30-24");
    }
}

Test(search, sees_a_capture_at_the_horizon_that_is_not_compulsory)
{
    const dama_setup *setup =
        setup_with("dama.variant('lax', { base = 'english', capture = 'optional' })", NULL);
    const dama_variant *lax = dama_setup_variant(setup, "lax", NULL);
    dama_level level = *dama_setup_level(setup, lax, "medium", NULL);
    level.limits = (dama_limits){ .depth = 1 };
    /* Either step leaves White's last man to be taken. */
    dama_game *game = game_of(lax, DAMA_STANDARD, "W:W22:B13,15");
    cr_expect_lt(search(game, &level, (dama_request){ .analyse = true }).score, -190);
}

Test(search, pruning_does_not_hide_a_shot)
{
    const dama_variant *variant = variant_named("international");
    dama_game *game = game_of(variant, DAMA_STANDARD, "W:W29,30,35,43:B14,19,20,21");
    dama_level level = *level_named(variant, "hint");
    level.tablebase = NULL;
    level.limits = (dama_limits){ .nodes = 5000 };
    dama_line line = search(game, &level, (dama_request){ 0 });
    cr_expect_str_eq(dama_move_write(dama_game_turn(game), &line.moves[0]).text, "30-24");
}

Test(search, the_settings_that_only_the_strongest_levels_have_work)
{
    dama_game *game = game_of(variant_named("international"), DAMA_STANDARD, NULL);
    dama_level plain = *level_named(dama_game_variant(game), "hard");
    plain.noise = 0;
    plain.limits = (dama_limits){ .depth = 10, .nodes = 1000000 };
    dama_level pruning = plain, vigilant = plain;
    pruning.margins[DAMA_MARGIN_PRUNE] = 5;
    cr_expect_lt(search(game, &pruning, (dama_request){ 0 }).nodes,
                 search(game, &plain, (dama_request){ 0 }).nodes);

    pruning = plain;
    pruning.margins[DAMA_MARGIN_FUTILITY] = 30;
    cr_expect_lt(search(game, &pruning, (dama_request){ 0 }).nodes,
                 search(game, &plain, (dama_request){ 0 }).nodes);

    /* 38-32 attacks 28, which cannot take first; only the vigilant search looks at the answers. */
    game = game_of(dama_game_variant(game), DAMA_STANDARD, "W:W38,37:B28");
    vigilant.margins[DAMA_MARGIN_ANSWER_THREATS] = 1;
    plain.limits = vigilant.limits = (dama_limits){ .depth = 1, .nodes = 1000 };
    cr_expect_gt(search(game, &vigilant, (dama_request){ 0 }).nodes,
                 search(game, &plain, (dama_request){ 0 }).nodes);
}

Test(search, easy_varies_but_gives_nothing_away)
{
    dama_game *game =
        game_of(variant_named("international"), DAMA_STANDARD, "W:W32,34,47,48:B18,19,22,24");
    dama_text first = choice_of(game, "easy", 0);
    bool varies = false;
    for (uint64_t seed = 1; seed < 60; seed++) {
        dama_text move = choice_of(game, "easy", seed);
        cr_expect_eq(move.text[0], '4', "%s loses a man", move.text);
        varies |= strcmp(move.text, first.text) != 0;
    }
    cr_expect(varies);
}

Test(search, counts_the_plies_to_a_win)
{
    dama_game *game = game_of(variant_named("turkish"), DAMA_STANDARD, "W:WKh8:BKh6");
    cr_expect_eq(
        search(game, level_named(dama_game_variant(game), "hard"), (dama_request){ 0 }).score,
        DAMA_WIN - 1);
}

Test(search, knows_which_rules_are_in_force)
{
    const dama_variant *variant = variant_named("turkish");
    const dama_level *level = level_named(variant, "medium");
    const char *fen = "W:Wa4:BKa5,Ka7,Kh1"; /* White must take two, which leaves one each */
    int contempt = level->weights.terms[DAMA_OWN][DAMA_TERM_CONTEMPT];
    dama_request request = { .limits = &(dama_limits){ .depth = 1 } };

    cr_assert_gt(contempt, 0);
    cr_expect_eq(search(game_of(variant, DAMA_TOURNAMENT, fen), level, request).score, -contempt);
    cr_expect_neq(search(game_of(variant, DAMA_STANDARD, fen), level, request).score, -contempt);
}

Test(search, repeats_when_behind_and_not_when_ahead)
{
    const dama_variant *variant = variant_named("turkish");
    dama_game *behind = game_of(variant, DAMA_STANDARD, "W:Wa2,b2:Be7,f7,g7,h7,e6");
    dama_game *ahead = game_of(variant, DAMA_STANDARD, "W:Wa2,b2,e2,f2,g2:Bg7,h7");
    play_moves(behind, "b2-c2 e6-d6 c2-b2 d6-e6");
    play_moves(ahead, "b2-c2 g7-f7 c2-b2 f7-g7");
    cr_expect_str_eq(choice_of(behind, "medium", 1).text, "b2-c2");
    cr_expect_str_neq(choice_of(ahead, "medium", 1).text, "b2-c2");
}

Test(search, a_style_knows_who_is_ahead)
{
    static const char *const styles[] = {
        "opponent = { man = 135, king = 400 }",
        "own = { man = 120, support = 6 }",
        "learned = 100, own = { squares = function(square) return 5 * square.rank end }",
    };
    for (size_t i = 0; i < COUNT_OF(styles); i++) {
        autofree char *script =
            strf("dama.level('styled', { base = 'medium', weights = { %s } })", styles[i]);
        const dama_setup *setup = setup_with(script, NULL);
        const dama_variant *variant = dama_setup_variant(setup, "turkish", NULL);
        const dama_level *level = dama_setup_level(setup, variant, "styled", NULL);

        dama_game *game = game_of(variant, DAMA_STANDARD, NULL);
        for (int ply = 0; ply < 2; ply++) {
            const dama_position *position = &dama_game_turn(game)->position;
            cr_expect_lt(abs(search(game, level, (dama_request){ 0 }).score), 60, "%s", styles[i]);
            cr_expect_lt(abs(dama_evaluate(variant, &level->weights, position).total), 60);
            play_moves(game, ply ? "a6-a5" : "h3-h4");
        }

        /* a3-b3 repeats a position, with a man more or a man less. */
        for (int ahead = 0; ahead < 2; ahead++) {
            game = game_of(variant, DAMA_STANDARD,
                           ahead ? "W:Wa2-h2,a3,f3,g3:Ba7-h7,g6,h6" : "W:Wa2-h2,a3:Ba7-h7,g6,h6");
            play_moves(game, "a3-b3 g6-f6 b3-a3 f6-g6");
            dama_line line = search(game, level, (dama_request){ 0 });
            dama_text move = dama_move_write(dama_game_turn(game), &line.moves[0]);
            cr_expect_eq(strcmp(move.text, "a3-b3") != 0, ahead, "%s: %s", styles[i], move.text);
            cr_expect_eq(line.score > 0, ahead, "%s: %d", styles[i], line.score);
        }
    }
}

Test(search, hard_finishes_won_endings)
{
    static const char *const rows[][2] = {
        { "turkish", "W:WKh5,Kg8:BKh1" },
        { "turkish", "W:WKa1,Kb1,Kc1:BKh8" },
        { "turkish", "W:Wa2,b2,c2,d2,e2:Bg7,h7" },
        { "international", "W:WK46,K47,K48,K49,K50:BK3" },
        { "international", "W:W31-36:B13,14" },
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        dama_game *game = game_of(variant_named(rows[i][0]), DAMA_STANDARD, rows[i][1]);
        while (dama_game_outcome(game).result == DAMA_ONGOING && dama_game_ply(game) < 200)
            play_moves(game, choice_of(game, dama_game_ply(game) % 2 ? "medium" : "hard", 1).text);
        cr_expect_eq(dama_game_outcome(game).result, DAMA_WHITE_WINS, "%s ended as %s", rows[i][1],
                     fen_of(game).text);
    }
}

static bool after_countdown(void *polls_left)
{
    return --*(int *)polls_left < 0;
}

Test(search, stops_at_any_moment_with_a_legal_move)
{
    dama_game *game = game_of(variant_named("turkish"), DAMA_STANDARD, NULL);
    dama_level level = *level_named(dama_game_variant(game), "hard");
    for (int polls = 0; polls < 12; polls++) {
        int left = polls;
        dama_line line = search(game, &level,
                                (dama_request){ .interrupted = after_countdown, .context = &left });
        cr_expect_eq(left, -1);
        cr_expect_geq(line.depth, 1);
        cr_expect_lt(line.nodes, 30000);
    }
}

Test(search, keeps_to_its_nodes_and_forgets_earlier_searches)
{
    const dama_variant *variant = variant_named("international");
    const dama_level *level = level_named(variant, "medium");
    dama_game *game = game_of(variant, DAMA_STANDARD, NULL);
    dama_engine *engine = dama_engine_new(variant, level);
    dama_line first, again;

    cr_assert(dama_engine_search(engine, game, NULL, &first, NULL));
    cr_assert(dama_engine_search(engine, game, NULL, &again, NULL));
    cr_expect_eq(first.nodes, level->limits.nodes);
    cr_expect(first.depth == again.depth && first.score == again.score &&
              dama_move_equal(first.moves, again.moves));
    dama_engine_free(engine);
}

Test(search, refuses_a_game_that_is_won)
{
    const dama_variant *variant = variant_named("international");
    dama_engine *engine = dama_engine_new(variant, level_named(variant, "easy"));
    dama_line line;
    cr_expect_not(
        dama_engine_search(engine, game_of(variant, DAMA_STANDARD, "W:W28:B"), NULL, &line, NULL));
    dama_engine_free(engine);
}

typedef struct side_search {
    const dama_game *game;
    dama_engine *engine;
    dama_line line;
} side_search;

static void *search_aside(void *context)
{
    side_search *s = context;
    return dama_engine_search(s->engine, s->game, NULL, &s->line, NULL) ? s : NULL;
}

Test(search, threads_two_searches_do_not_disturb_each_other)
{
    const dama_variant *variant = variant_named("international");
    const dama_level *level = level_named(variant, "hard");
    side_search other = { game_of(variant, DAMA_STANDARD, NULL), dama_engine_new(variant, level) };
    pthread_t thread;

    cr_assert_eq(pthread_create(&thread, NULL, search_aside, &other), 0);
    dama_line line = search(other.game, level, (dama_request){ 0 });
    cr_assert_eq(pthread_join(thread, NULL), 0);
    cr_expect(line.score == other.line.score && line.depth == other.line.depth &&
              dama_move_equal(line.moves, other.line.moves));
    dama_engine_free(other.engine);
}

Test(search, threads_share_one_search)
{
    const dama_variant *variant = variant_named("turkish");
    dama_level level = *level_named(variant, "hard");
    level.threads = 3;
    level.limits = (dama_limits){ .depth = 9 };
    cr_expect_eq(search(game_of(variant, DAMA_STANDARD, NULL), &level, (dama_request){ 0 }).depth,
                 9);

    level.limits.depth = 20;
    dama_line line =
        search(game_of(variant, DAMA_STANDARD, "W:WKh5,Kg8:BKh1"), &level, (dama_request){ 0 });
    cr_expect_gt(line.score, DAMA_DECISIVE);
}
