#include "elo.h"

#include <math.h>

#define Z_95 1.959964
/* Keeps every score possible, without which some means could not be reached. */
#define TRACE_OF_A_PAIR 1e-4

enum {
    BISECTIONS = 60
};

void sample_add(sample *s, int games, double points)
{
    s->count++;
    s->games += games;
    s->points += points;
    s->games_squared += games * games;
    s->points_squared += points * points;
    s->both += games * points;
}

static double elo_of(double score)
{
    if (score < 1e-12 || score > 1 - 1e-12)
        return score < 0.5 ? -HUGE_VAL : HUGE_VAL;
    return 400 * log10(score / (1 - score));
}

/* How many coin tosses would pin the score down as well. Where every pair came out alike there is
 * no spread to go by, and each counts as one toss, which is the most that it can vary. */
static double equivalent_tosses(const sample *s, double score)
{
    double pairs = (double)s->count;
    double squares = s->points_squared - 2 * score * s->both + score * score * s->games_squared;
    if (s->count < 2 || squares < 1e-6)
        return pairs;
    return score * (1 - score) / (squares / (s->games * s->games) * pairs / (pairs - 1));
}

/* Wilson's interval, which stays sensible at a score of 0 or 1. */
estimate sample_estimate(const sample *s)
{
    if (!s->count)
        return (estimate){ 0.5, 0, 1, (double)NAN, -HUGE_VAL, HUGE_VAL };

    double score = s->points / s->games, tosses = equivalent_tosses(s, score);
    double pull = Z_95 * Z_95 / tosses, centre = (score + pull / 2) / (1 + pull);
    double half = sqrt(pull * score * (1 - score) + pull * pull / 4) / (1 + pull);
    double low = fmax(centre - half, 0), high = fmin(centre + half, 1);
    return (estimate){ score, low, high, elo_of(score), elo_of(low), elo_of(high) };
}

/* The generalised test: each hypothesis gets the distribution of pair scores that has its mean and
 * best explains the games. So no draw rate is assumed, and a short or lopsided run is judged
 * soundly, as it is not by a normal approximation. */

static double deviation(int half_points, double mean)
{
    return half_points / (PAIR_SCORES - 1.0) - mean;
}

static double weight(const sprt *test, int half_points)
{
    return (double)test->pairs[half_points] + TRACE_OF_A_PAIR;
}

/* That distribution divides each observed frequency by 1 + tilt * deviation. */
static double tilt_for(const sprt *test, double mean)
{
    double low = -1 / (1 - mean), high = 1 / mean;
    for (int step = 0; step < BISECTIONS; step++) {
        double tilt = (low + high) / 2, excess = 0;
        for (int i = 0; i < PAIR_SCORES; i++)
            excess += weight(test, i) * deviation(i, mean) / (1 + tilt * deviation(i, mean));
        *(excess > 0 ? &low : &high) = tilt;
    }
    return (low + high) / 2;
}

/* Up to a term that is the same for every Elo. */
static double log_likelihood(const sprt *test, double elo)
{
    double mean = 1 / (1 + pow(10, -elo / 400)), tilt = tilt_for(test, mean), sum = 0;
    for (int i = 0; i < PAIR_SCORES; i++)
        sum -= weight(test, i) * log1p(tilt * deviation(i, mean));
    return sum;
}

void sprt_add(sprt *test, int half_points)
{
    if (test->verdict != SPRT_UNDECIDED)
        return;
    test->pairs[half_points]++;
    test->llr = log_likelihood(test, test->elo[1]) - log_likelihood(test, test->elo[0]);
    if (fabs(test->llr) >= SPRT_THRESHOLD)
        test->verdict = test->llr > 0 ? SPRT_HIGHER : SPRT_LOWER;
}
