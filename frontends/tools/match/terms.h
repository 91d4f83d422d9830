/* What a match is played under. Constant once it has begun. */
#ifndef DAMA_MATCH_TERMS_H
#define DAMA_MATCH_TERMS_H

#include "native/protocols/network.h"
#include "native/protocols/pace.h"

#include <dama/private/level.h>

/* One of the two names on the command line. */
typedef struct entrant {
    const char *name;
    const struct player_kind *kind;
    dama_level level;    /* for a level */
    const char *command; /* for a Hub engine */
    endpoint address;    /* for a DXP engine */
} entrant;

typedef struct opening_list {
    dama_game **games;
    size_t count, capacity;
} opening_list;

typedef struct match_terms {
    const dama_variant *variant;
    dama_rule_set rule_set;
    entrant entrants[2];
    opening_list openings;   /* if it is empty, they are generated */
    const dama_level *judge; /* decides whether a generated opening is balanced */

    game_clock clock;   /* 0 seconds if there is none */
    dama_limits limits; /* on another program's move, without a clock; a level has its own */
    int threads, hash_megabytes; /* to ask of another program; 0 leaves it be */
    double patience;             /* how many seconds late it may be */
    size_t max_plies;
    uint64_t seed;
    bool (*interrupted)(void *unused);
} match_terms;

static inline bool has_clock(const match_terms *terms)
{
    return terms->clock.seconds > 0;
}

#endif
