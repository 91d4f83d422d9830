/* Searching against a clock that another program keeps. */
#ifndef DAMA_PROTOCOLS_TIMED_SEARCH_H
#define DAMA_PROTOCOLS_TIMED_SEARCH_H

#include "native/options.h"

#include <dama/private/timeman.h>

/* How well Dama plays there. */
typedef struct strength {
    dama_level level; /* its limits hold when the other program sets none */
    dama_limits caps; /* the depth and nodes that keep a weak level weak, whatever the time */
} strength;

/* Changes the level, but not threads or a hash that it has already. For NULL it is the one that
 * analyses, which alone has no caps. On failure changes nothing, and says why. */
bool strength_choose(strength *chosen, const dama_setup *setup, const dama_variant *variant,
                     const char *name, dama_error *err);

/* A dama_engine that keeps to a timer, and builds the small endgame tables when it nears them. */
typedef struct timed_engine timed_engine;

/* Borrows `level`. Release it with timed_engine_free(), which accepts NULL. */
timed_engine *timed_engine_new(const dama_variant *variant, const dama_level *level);
void timed_engine_free(timed_engine *e);
/* Claims its memory, which would otherwise be done on the clock. On failure says why. */
bool timed_engine_warm_up(timed_engine *e, dama_error *err);

/* dama_engine_search_timed(), which also prints any notes of the level and the endgame tables. */
bool timed_search(timed_engine *e, const dama_game *game, const dama_request *request,
                  move_timer *timer, dama_line *best, dama_error *err);

#endif
