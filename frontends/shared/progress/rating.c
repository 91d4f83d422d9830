#include "rating.h"

#include "shared/text/json.h"

#include <math.h>

#define LOG_ODDS_A_LEVEL 0.85 /* a level scores 70% against the one below */
#define NEWCOMER_SCALE 7.0    /* levels over which newcomers grow e times rarer */
#define PUZZLE_WEIGHT 0.25    /* of a game: seeing a shot on request is only a part of playing */
#define DRIFT 0.2 /* the share that a game moves to each neighbour, since people learn */
#define LEAP 1e-4 /* and to anywhere at all, since someone else may sit down */

static double level_at(int point)
{
    return (double)point / RATING_STEPS;
}

static bool is_within(const json_t *result, const char *key, double most)
{
    double value = field_real(result, key);
    return json_is_number(json_object_get(result, key)) && value >= 0 && value <= most;
}

bool rating_is_result(const json_t *result)
{
    return is_within(result, "level", LADDER_LEVELS) && is_within(result, "score", 1);
}

static void normalise(rating *r)
{
    double sum = 0;
    for (int i = 0; i < RATING_POINTS; i++)
        sum += r->likelihood[i];
    for (int i = 0; i < RATING_POINTS; i++)
        r->likelihood[i] /= sum;
}

rating rating_of_newcomer(void)
{
    rating r;
    for (int i = 0; i < RATING_POINTS; i++)
        r.likelihood[i] = exp(-level_at(i) / NEWCOMER_SCALE);
    normalise(&r);
    return r;
}

void rating_update(rating *r, const json_t *result)
{
    double weight = field_is(result, "kind", "puzzle") ? PUZZLE_WEIGHT : 1;
    double opponent = field_real(result, "level"), score = field_real(result, "score");
    const rating before = *r;
    const double *was = before.likelihood;

    for (int i = 0; i < RATING_POINTS; i++) {
        double around = was[i ? i - 1 : i] + was[i + 1 < RATING_POINTS ? i + 1 : i];
        double prior = was[i] + weight * (DRIFT * (around - 2 * was[i]) + LEAP / RATING_POINTS);
        double lead = LOG_ODDS_A_LEVEL * (level_at(i) - opponent);
        r->likelihood[i] = prior * exp(weight * (score * lead - log1p(exp(lead))));
    }
    normalise(r);
}

estimate rating_estimate(const rating *r)
{
    double mean = 0, variance = 0;
    for (int i = 0; i < RATING_POINTS; i++)
        mean += r->likelihood[i] * level_at(i);
    for (int i = 0; i < RATING_POINTS; i++)
        variance += r->likelihood[i] * pow(level_at(i) - mean, 2);
    return (estimate){ fmin(fmax(mean, 1), LADDER_LEVELS), sqrt(variance) };
}

estimate rating_of_record(const json_t *record)
{
    rating r = rating_of_newcomer();
    FOR_EACH(result, i, record, "results")
        rating_update(&r, result);
    return rating_estimate(&r);
}
