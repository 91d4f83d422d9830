/* A player's progress in one variant, for a frontend to draw. */
#ifndef DAMA_PROGRESS_VIEW_H
#define DAMA_PROGRESS_VIEW_H

#include <dama/variant.h>

#include <jansson.h>

/* The answer to the query "progress", which the caller releases. */
json_t *progress_view(const json_t *document, const char *player, const dama_variant *variant);

#endif
