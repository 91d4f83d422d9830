/* A player's strength on the scale of the ladder, worked out from their results.
 *
 * It is a Bayesian filter over the whole ladder. Elo's fixed step would need dozens of games to
 * cross twenty levels; this halves the range at first, and settles as the results add up. */
#ifndef DAMA_PROGRESS_RATING_H
#define DAMA_PROGRESS_RATING_H

#include <dama/private/level.h>

#include <jansson.h>

enum {
    LADDER_LEVELS = DAMA_LADDER_LEVELS,
    RATING_STEPS = 4, /* to a level */
    RATING_POINTS = (LADDER_LEVELS + 1) * RATING_STEPS + 1
};

/* How likely each strength is, from a level below the ladder to one above it. */
typedef struct rating {
    double likelihood[RATING_POINTS];
} rating;

typedef struct estimate {
    double level, deviation;
} estimate;

/* A result has a `kind`, "game" or "puzzle"; the `level` of the opponent or the puzzle; and the
 * player's `score`, from 0 to 1. */
bool rating_is_result(const json_t *result);

rating rating_of_newcomer(void);
void rating_update(rating *r, const json_t *result);
/* The level is within the ladder. */
estimate rating_estimate(const rating *r);
/* After all the `results` of a record, which may be NULL. */
estimate rating_of_record(const json_t *record);

#endif
