/* Searching against a clock. */
#ifndef DAMA_PROTOCOLS_PACE_H
#define DAMA_PROTOCOLS_PACE_H

#include "shared/session/timeman.h"

#include <dama/engine.h>

typedef struct pace {
    budget budget;
    double started; /* by clock_now() */
} pace;

/* dama_engine_search(), ending also when `p` says so, though not before depth 1 is complete.
 * The request's callbacks may change `p`. */
bool paced_search(dama_engine *engine, const dama_game *game, const dama_request *request,
                  const pace *p, dama_line *best, dama_error *err);

/* A new engine that has already claimed its memory, which would otherwise be done on the clock.
 * On failure returns NULL and says why. */
dama_engine *warm_engine_new(const dama_variant *variant, const dama_level *level, dama_error *err);

#endif
