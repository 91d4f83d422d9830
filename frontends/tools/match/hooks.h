/* The user's Lua hooks, in a match. */
#ifndef DAMA_MATCH_HOOKS_H
#define DAMA_MATCH_HOOKS_H

#include <dama/private/script.h>

#include <stdatomic.h>
#include <stdio.h>

/* All the jobs share it. Start from the first two fields. */
typedef struct match_hooks {
    const dama_setup *setup;
    FILE *out;               /* for what they print */
    _Atomic uint64_t failed; /* a bit for each that is not to run again */
} match_hooks;

/* Runs those for the last move of `game`, or for its end. `hooks` may be NULL. */
void hooks_tell(match_hooks *hooks, dama_event event, const dama_game *game);

#endif
