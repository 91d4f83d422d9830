#include "support/testing.h"

#include "tools/match/elo.h"

#include "support/random.h"

#include <math.h>

static estimate estimate_of(const int pairs[PAIR_SCORES])
{
    sample s = { 0 };
    for (int half_points = 0; half_points < PAIR_SCORES; half_points++)
        for (int i = 0; i < pairs[half_points]; i++)
            sample_add(&s, 2, half_points / 2.0);
    return sample_estimate(&s);
}

Test(match_elo, follows_the_logistic_curve)
{
    cr_expect_float_eq(estimate_of((int[]){ 0, 0, 10, 0, 10 }).elo, 190.85, 0.01);
    cr_expect_float_eq(estimate_of((int[]){ 10, 0, 10, 0, 0 }).elo, -190.85, 0.01);
    cr_expect_float_eq(estimate_of((int[]){ 1, 2, 3, 2, 1 }).elo, 0, 1e-9);
}

/* The pair scores have a variance of 0.075, so the score is 0.5 +- 1.96 * sqrt(0.075 / 1000). */
Test(match_elo, a_long_match_has_the_normal_interval_of_its_pairs)
{
    estimate e = estimate_of((int[]){ 100, 200, 400, 200, 100 });
    cr_expect_float_eq(e.score_high, 0.51697, 1e-4);
    cr_expect_float_eq(e.elo_low, -11.8, 0.1);
    cr_expect_float_eq(e.elo_high, 11.8, 0.1);
}

/* Wilson's lower limit for n successes out of n is n / (n + 1.96^2). */
Test(match_elo, a_clean_sweep_is_bounded_on_one_side_only)
{
    estimate e = estimate_of((int[]){ 0, 0, 0, 0, 10 });
    cr_expect(isinf(e.elo) && isinf(e.elo_high));
    cr_expect_float_eq(e.score_low, 0.72247, 1e-4);
    cr_expect(isnan(estimate_of((int[PAIR_SCORES]){ 0 }).elo));
}

Test(match_elo, pairs_that_all_come_out_level_prove_no_certainty)
{
    estimate e = estimate_of((int[]){ 0, 0, 10, 0, 0 });
    cr_expect(e.elo_low < -100 && e.elo_high > 100);
}

/* Two games, of which four in ten are drawn. */
static int simulated_pair(uint64_t *random, double elo)
{
    double score = 1 / (1 + pow(10, -elo / 400));
    int half_points = 0;
    for (int game = 0; game < 2; game++) {
        double roll = (double)random_below(random, 1000000) / 1e6;
        half_points += (roll < score - 0.2) + (roll < score + 0.2);
    }
    return half_points;
}

Test(match_elo, the_interval_holds_the_truth_nineteen_times_in_twenty)
{
    uint64_t random = 1;
    int held = 0;
    for (int match = 0; match < 2000; match++) {
        int pairs[PAIR_SCORES] = { 0 };
        for (int i = 0; i < 50; i++)
            pairs[simulated_pair(&random, 60)]++;
        held += estimate_of(pairs).elo_low < 60 && estimate_of(pairs).elo_high > 60;
    }
    cr_expect(held > 1860 && held < 1940, "%d of 2000", held);
}

/* With pairs only ever won or lost whole, it is Wald's test of a coin. */
Test(match_sprt, agrees_with_the_binomial_test)
{
    sprt test = { .elo = { 0, 50 } };
    double p = 1 / (1 + pow(10, -50 / 400.0));
    for (int i = 0; i < 30; i++)
        sprt_add(&test, i % 3 ? 4 : 0);
    cr_expect_float_eq(test.llr, 20 * log(2 * p) + 10 * log(2 * (1 - p)), 1e-3);
    cr_expect_eq(test.verdict, SPRT_UNDECIDED);
}

static int passes_in_300(double elo)
{
    uint64_t random = 2;
    int passes = 0;
    for (int match = 0; match < 300; match++) {
        sprt test = { .elo = { 0, 50 } };
        while (test.verdict == SPRT_UNDECIDED)
            sprt_add(&test, simulated_pair(&random, elo));
        passes += test.verdict == SPRT_HIGHER;
    }
    return passes;
}

Test(match_sprt, is_wrong_about_one_time_in_twenty)
{
    int false_passes = passes_in_300(0), false_failures = 300 - passes_in_300(50);
    cr_expect(false_passes >= 4 && false_passes <= 26, "%d", false_passes);
    cr_expect(false_failures >= 4 && false_failures <= 26, "%d", false_failures);
}

Test(match_sprt, keeps_its_verdict)
{
    sprt test = { .elo = { 0, 50 } };
    for (int i = 0; i < 300; i++)
        sprt_add(&test, i < 30 ? 4 : 0);
    cr_expect_eq(test.verdict, SPRT_HIGHER);
}
