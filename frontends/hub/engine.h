/* Dama as a Hub engine. */
#ifndef DAMA_HUB_ENGINE_H
#define DAMA_HUB_ENGINE_H

#include "native/protocols/hub_message.h"
#include "native/protocols/timed_search.h"

/* What the `level` command has asked for. */
typedef struct hub_limits {
    bool given;
    bool used; /* by a search, so that the next `level` starts afresh */
    bool infinite;
    dama_limits counts; /* depth and nodes */
    budget budget;
} hub_limits;

/* Start from the first four fields, and end with hub_engine_close(). */
typedef struct hub_engine {
    FILE *out;
    channel input;
    const dama_setup *setup;
    const dama_variant *variant;
    dama_rule_set rule_set;
    strength strength;
    bool quit;
    uint64_t seed;
    hub_limits limits;
    timed_engine *searcher;    /* NULL until it is needed */
    dama_game *game;           /* NULL after a bad `pos`, so that no stale position is searched */
    struct hub_search *search; /* NULL unless one is running */
} hub_engine;

/* Takes the parameters from the flags, and sets up the starting position. */
bool hub_engine_start(hub_engine *e, const options *o, dama_error *err);
/* Waits for the next line and answers it. During a search it only looks whether one has come. */
void hub_engine_attend(hub_engine *e);
void hub_engine_close(hub_engine *e);

#endif
