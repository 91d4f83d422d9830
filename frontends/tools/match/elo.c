#include "elo.h"

#include <math.h>

#define Z_95 1.959964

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
