/* Where the games of a match start. */
#ifndef DAMA_MATCH_OPENINGS_H
#define DAMA_MATCH_OPENINGS_H

#include "player.h"

/* The games that --fen or --openings gives, if any, for g_ptr_array_unref(). On failure returns
 * NULL, and the task's error says why. */
GPtrArray *openings_read(const match_terms *terms, const task *t);

/* A new game, the same for both of a pair: the next that was given, or else a generated one. */
dama_game *opening_for(const match_terms *terms, const GPtrArray *given, size_t number);

#endif
