/* Ctrl-C as something to poll for. The signal is held back, so no handler or global is needed. */
#ifndef DAMA_FRONTENDS_INTERRUPT_H
#define DAMA_FRONTENDS_INTERRUPT_H

#include <stdbool.h>

/* Holds Ctrl-C back in this thread and those that it goes on to start, or lets it through. */
void interrupt_hold(bool hold);
/* Whether long work should stop: one is being held back, or standard output has failed.
 * Takes a context only to fit the library's callbacks. */
bool interrupt_pending(void *unused);
/* Discards a Ctrl-C, and says whether there was one. */
bool interrupt_take(void);

#endif
