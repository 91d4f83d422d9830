/* Playing, which is what `dama` does with no command: a session, handed to a frontend. */
#ifndef DAMA_FRONTENDS_PLAY_H
#define DAMA_FRONTENDS_PLAY_H

#include "native/options.h"

extern const flag play_flags[];

bool play_check_usage(const options *o, dama_error *err);
/* Returns the exit status. If it never came to a frontend, `err` says why. */
int play(const options *o, const dama_setup_options *scripts, dama_error *err);

#endif
