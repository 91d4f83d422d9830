#define _GNU_SOURCE /* for support/cores.h */

#include "threads.h"

#include "support/cores.h"

#include <dama/private/level.h>

#include <pthread.h>

size_t all_cores(void)
{
    long cores = usable_cores();
    return cores > DAMA_MAX_THREADS ? DAMA_MAX_THREADS : (size_t)cores;
}

void run_on_threads(size_t count, void *(*work)(void *context), void *context)
{
    pthread_t helpers[DAMA_MAX_THREADS];
    size_t started = 0;
    while (started + 1 < count && pthread_create(&helpers[started], NULL, work, context) == 0)
        started++;
    work(context);
    while (started > 0)
        pthread_join(helpers[--started], NULL);
}
