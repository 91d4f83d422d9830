/* A review as every frontend and tool presents it. */
#ifndef DAMA_REVIEW_VIEW_H
#define DAMA_REVIEW_VIEW_H

#include "review.h"

#include <jansson.h>

/* `points`, `totals` and `moves` as docs/frontends.md has them, for the review of the line that
 * ends at `last`. The caller releases it. */
json_t *review_view(const review *r, const dama_variant *variant, const node *last);

/* "inaccuracy", "mistake" or "blunder"; NULL for a good move. */
const char *review_verdict_name(review_verdict verdict);
/* The move that led to `n`, with its number and mark: "12... 19-23??". The caller frees it. */
char *review_heading(const review_move *move, const dama_variant *variant, const node *n);

#endif
