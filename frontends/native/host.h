/* A session on this machine's threads, clock and files. */
#ifndef DAMA_NATIVE_HOST_H
#define DAMA_NATIVE_HOST_H

#include "shared/session/host.h"

#include <dama/frontend.h>

/* Takes over `setup`, and borrows `options`. On failure returns NULL and says why. */
dama_session *host_open(dama_setup *setup, const play_options *options, dama_error *err);
/* Stops any search, finishes any saving, and stores the clocks. False if that saving failed. */
bool host_close(dama_session *link, dama_error *err);

#endif
