/* Sharing a tool's work among the processor's cores. */
#ifndef DAMA_TOOLS_THREADS_H
#define DAMA_TOOLS_THREADS_H

#include <stddef.h>

/* From 1 to DAMA_MAX_THREADS. */
size_t all_cores(void);

/* Calls `work` on `count` threads, of which this is one, and waits for them all. A thread that
 * cannot be started is done without. `count` is at most DAMA_MAX_THREADS. */
void run_on_threads(size_t count, void *(*work)(void *context), void *context);

#endif
