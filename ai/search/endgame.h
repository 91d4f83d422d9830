/* Choosing the move at the root with the endgame tables and the search together. */
#ifndef DAMA_AI_SEARCH_ENDGAME_H
#define DAMA_AI_SEARCH_ENDGAME_H

#include "tablebase/probe.h"

#include <dama/private/timeman.h>

/* What one search is asked. */
typedef struct root_query {
    dama_engine *engine;
    const dama_game *game;
    dama_request request;    /* its limits are never NULL */
    const move_timer *timer; /* in place of their seconds */
    double started;
    /* The engine's plain search, which this query or one made from it is given to. */
    bool (*search)(const struct root_query *q, dama_line *best);
    dama_error *err;
    prober tables;
    dama_verdict enough; /* optional: the search stops once its best line has this verdict */
    bool *lacked_memory; /* endgame_search()'s own, which every copy of the query shares */
} root_query;

/* Fails only if a search does, or memory runs out. */
bool endgame_search(root_query q, dama_line *best);

#endif
