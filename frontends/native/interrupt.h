/* Ctrl-C as something to poll for. The signal is held back, so no handler or global is needed. */
#ifndef DAMA_FRONTENDS_INTERRUPT_H
#define DAMA_FRONTENDS_INTERRUPT_H

#include <stdbool.h>

/* Holds Ctrl-C back in this thread and those that it goes on to start, or lets it through. */
void interrupt_hold(bool hold);
/* The same for SIGTERM or SIGHUP, which otherwise end the program at once. */
void signal_hold(int number, bool hold);
/* Whether long work should stop: one of those is held back, or standard output has failed.
 * Takes a context only to fit the library's callbacks. */
bool interrupt_pending(void *unused);
/* Discards a Ctrl-C, and says whether there was one. */
bool interrupt_take(void);

#endif
