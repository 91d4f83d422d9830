/* A session on this machine's threads, clock and files. */
#ifndef DAMA_NATIVE_HOST_H
#define DAMA_NATIVE_HOST_H

#include <dama/frontend.h>
#include <dama/setup.h>

/* What the command line asks for. A text is NULL where it says nothing, and all are borrowed. */
typedef struct play_options {
    const char *variant, *rules, *level, *side, *opponent, *fen;
    uint64_t seed;
    bool seed_is_given; /* and so beats that of a game that is resumed */
    int threads;        /* 0 leaves it to the level */
    bool resume;
    const char *file, *encoding;
    size_t game;                      /* of that file, from 1; 0 to ask if there are several */
    dama_setup_options setup_options; /* for loading the scripts again */
    const char *config_error;         /* if not NULL, the setup holds the shipped defaults alone */
} play_options;

/* Takes over `setup`, and borrows `options`. On failure returns NULL and says why. */
dama_session *host_open(dama_setup *setup, const play_options *options, dama_error *err);
/* Stops any search, finishes any saving, and stores the clocks. */
void host_close(dama_session *session);

#endif
