/* One piece of work at a time, on a thread of its own that takes no signals. */
#ifndef DAMA_NATIVE_WORKER_H
#define DAMA_NATIVE_WORKER_H

#include <glib.h>
#include <stdatomic.h>
#include <stdbool.h>

/* Start from { 0 }. */
typedef struct worker {
    GThread *thread;  /* from a start until the next join */
    atomic_bool stop; /* for the work to heed */
} worker;

void worker_start(worker *w, GThreadFunc work, void *subject);
/* Waits for the work, if there is any. */
void worker_join(worker *w);
/* The same, after asking it to stop. */
void worker_cancel(worker *w);

/* Makes the pipe that `descriptor` writes to readable. It never waits. */
void worker_wake(int descriptor);

#endif
