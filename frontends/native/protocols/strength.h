/* How well Dama plays when another program sets the time. */
#ifndef DAMA_PROTOCOLS_STRENGTH_H
#define DAMA_PROTOCOLS_STRENGTH_H

#include "native/options.h"

typedef struct strength {
    dama_level level; /* its limits hold when the other program sets none */
    dama_limits caps; /* the depth and nodes that keep a weak level weak, whatever the time */
} strength;

/* The level called `name`, with the flags' threads and hash. For NULL it is the level that
 * analyses, which alone has no caps. */
bool strength_choose(strength *chosen, const dama_setup *setup, const dama_variant *variant,
                     const char *name, const options *o, dama_error *err);

#endif
