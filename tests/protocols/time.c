#include "support/testing.h"

#include "native/protocols/timed_search.h"

/* Every search runs to its hard limit and then some, and now and then the machine stalls. */
Test(timeman, the_worst_case_never_runs_out_of_time)
{
    static const game_clock rows[] = { { 1, 0.01 }, { 10, 0.1 }, { 180, 2 }, { 60, 0 } };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        game_clock clock = rows[i];
        for (int move = 1; move <= (clock.increment > 0 ? 300 : 100); move++) {
            double stall = clock.increment > 0 && move % 50 == 0 ? 0.15 : 0;
            clock.seconds += clock.increment - dama_budget_for(clock).hard - 0.001 - stall;
            cr_assert_gt(clock.seconds, 0, "%g+%g, move %d", rows[i].seconds, clock.increment,
                         move);
        }
    }
}

Test(timeman, a_period_is_spent_but_not_overspent)
{
    game_clock clock = { 60, .moves = 20 };
    for (; clock.moves > 0; clock.moves--)
        clock.seconds -= dama_budget_for(clock).soft;
    cr_expect(clock.seconds > 0 && clock.seconds < 10, "%g is left", clock.seconds);
    cr_expect_lt(dama_budget_for((game_clock){ 5, .moves = 1 }).hard, 5);
    cr_expect_eq(dama_budget_for((game_clock){ -1, 0.5 }).hard, 0);
}

Test(timeman, a_steady_best_move_saves_a_clock_but_not_a_fixed_time)
{
    budget share = dama_budget_for((game_clock){ 60, 1 }), fixed = { 1, 1 };
    cr_expect_gt(dama_budget_when_steady(share, 0), share.soft);
    cr_expect_lt(dama_budget_when_steady(share, 10), share.soft);
    cr_expect_gt(dama_budget_when_steady(share, 90), share.soft / 2);
    cr_expect_eq(dama_budget_when_steady(fixed, 0), 1);
    cr_expect_eq(dama_budget_when_steady(fixed, 10), 1);
}

Test(timeman, with_no_time_at_all_each_move_still_gets_a_look)
{
    const dama_variant *variant = variant_named("international");
    dama_level level = *level_named(variant, "master");
    level.book = NULL;
    timed_engine *engine = timed_engine_new(variant, &level);
    dama_request unlimited = { .limits = &(dama_limits){ 0 } };
    dama_line line;
    cr_assert(timed_search(engine, game_of(variant, DAMA_STANDARD, NULL), &unlimited,
                           &(move_timer){ { 0, 0 } }, &line, NULL));
    cr_expect_eq(line.depth, 1);
    timed_engine_free(engine);
}

Test(timeman, no_depth_is_begun_past_the_soft_limit)
{
    const dama_variant *variant = variant_named("international");
    dama_engine *engine = dama_engine_new(variant, level_named(variant, "hard"));
    const dama_game *game = game_of(variant, DAMA_STANDARD, NULL);
    dama_request request = { .limits = &(dama_limits){ .depth = 5 } };
    static const struct {
        budget time;
        int depth;
    } rows[] = { { { 0, 1000 }, 1 }, { { 500, 1000 }, 5 } };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        dama_line line;
        cr_assert(dama_engine_search_timed(engine, game, &request, &(move_timer){ rows[i].time },
                                           &line, NULL));
        cr_expect_eq(line.depth, rows[i].depth);
    }
    dama_engine_free(engine);
}

static dama_verdict verdict_within(timed_engine *engine, const dama_game *game, double seconds)
{
    dama_line line;
    cr_assert(timed_search(engine, game, &(dama_request){ 0 },
                           &(move_timer){ { seconds, seconds } }, &line, NULL));
    return line.verdict;
}

Test(timeman, an_ending_is_solved_only_with_time_for_it_and_is_then_kept)
{
    const dama_variant *variant = variant_named("russian");
    const dama_game *game = game_of(variant, DAMA_STANDARD, "W:WKh2,Kc3,Kh4:BKf8");
    timed_engine *engine = timed_engine_new(variant, level_named(variant, "hard"));
    cr_expect_eq(verdict_within(engine, game, 0.5), DAMA_UNSOLVED);
    cr_expect_eq(verdict_within(engine, game, 1000), DAMA_WON);
    cr_expect_eq(verdict_within(engine, game, 0.5), DAMA_WON);
    timed_engine_free(engine);
}
