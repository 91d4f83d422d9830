/* What the `level` command has asked for. */
#ifndef DAMA_HUB_SEARCH_LIMITS_H
#define DAMA_HUB_SEARCH_LIMITS_H

#include "native/protocols/hub_message.h"
#include "native/protocols/timed_search.h"

/* Start from { 0 }. */
typedef struct hub_limits {
    bool given;
    bool used; /* by a search, so that the next `level` starts afresh */
    bool infinite;
    dama_limits counts; /* depth and nodes */
    budget budget;
} hub_limits;

/* Adds a `level` line. On failure changes nothing, and says why. */
bool limits_add(hub_limits *limits, const hub_line *line, dama_error *err);

/* The time for a search, and its depth and nodes. `own` supplies what was not asked for. */
budget limits_budget(const hub_limits *limits, const strength *own, bool analyse);
dama_limits limits_counts(const hub_limits *limits, const strength *own, bool analyse);

#endif
