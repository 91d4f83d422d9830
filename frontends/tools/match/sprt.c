/* The generalised test: each hypothesis gets the distribution of pair scores that has its mean and
 * best explains the games. So no draw rate is assumed, and a short or lopsided run is judged
 * soundly, as it is not by a normal approximation. */
#include "sprt.h"

#include <math.h>

/* Keeps every score possible, without which some means could not be reached. */
#define TRACE_OF_A_PAIR 1e-4

enum {
    BISECTIONS = 60
};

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
