/* Another program, run by the shell, with a channel to its standard input and output. */
#ifndef DAMA_MATCH_PROCESS_H
#define DAMA_MATCH_PROCESS_H

#include "native/protocols/channel.h"

/* { 0 } is one that is not running. */
typedef struct process {
    GPid id;
    channel channel;
} process;

bool process_start(process *p, const char *command, framing marks, dama_error *err);

/* Closes its input, gives it `seconds` to leave, and then kills it and all that it started.
 * If it ended by itself, `ending`, which may be NULL, says how. */
void process_stop(process *p, double seconds, dama_error *ending);

#endif
