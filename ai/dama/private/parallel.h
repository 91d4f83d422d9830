/* A loop whose iterations are shared out among threads. */
#ifndef DAMA_PRIVATE_PARALLEL_H
#define DAMA_PRIVATE_PARALLEL_H

#include <dama/base.h>

enum {
    DAMA_MAX_THREADS = 256
};

typedef struct dama_threads {
    int count; /* the caller's included; 0 counts as 1 */
    /* Optional. Asked on the caller's thread, before each iteration that it runs. */
    bool (*interrupted)(void *context);
    void *context;
} dama_threads;

/* One iteration. `thread` is below the count of threads, and 0 for the caller's. False stops the
 * loop, once the iterations that have begun are over. */
typedef bool dama_task(void *work, uint64_t index, int thread);

/* Begins the iterations from 0 to count - 1 in order, the first on the caller's thread, and waits
 * for them. A thread that cannot be started is done without. False if the loop was stopped. */
DAMA_PRIVATE bool dama_parallel_for(const dama_threads *threads, uint64_t count, dama_task *task,
                                    void *work);

/* The cores that this process may run on: from 1 to DAMA_MAX_THREADS. */
DAMA_PRIVATE int dama_cores(void);

#endif
