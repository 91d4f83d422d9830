/* Dama as a DXP engine, on a connection that has been made. */
#ifndef DAMA_DXP_ENGINE_H
#define DAMA_DXP_ENGINE_H

#include "native/protocols/dxp.h"
#include "native/protocols/timed_search.h"

enum {
    SECONDS_TO_ANSWER = 30 /* for anything but a move, and for a move once its time is up */
};

typedef struct dxp_engine {
    const options *options;
    dxp_peer peer;
    FILE *results; /* for a line on each game */
    strength strength;
    dama_position start; /* of the games that it asks for */
    size_t games;        /* begun so far */
    dama_error offence;  /* what the peer did wrong */
    dama_error failure;  /* what went wrong on our side; empty if nothing did */
} dxp_engine;

/* Plays until there are to be no more games: with --initiate it asks for them, and otherwise it
 * accepts them. On failure says why, to the peer as well. */
bool dxp_engine_play(dxp_engine *e, dama_error *err);

#endif
