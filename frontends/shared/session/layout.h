/* Where everything on a board lies, worked out from its topology for all that draw one. */
#ifndef DAMA_SESSION_LAYOUT_H
#define DAMA_SESSION_LAYOUT_H

#include <dama/variant.h>

#include <jansson.h>

/* A `board` of the view with no pieces on it, seen from the side of `bottom`. Its `cells` are in
 * the topology's order. The caller releases it. */
json_t *layout_view(const dama_variant *variant, dama_side bottom);

#endif
