#include "threads.h"

#include <dama/private/level.h>

#include <pthread.h>
#include <unistd.h>

size_t all_cores(void)
{
    long online = sysconf(_SC_NPROCESSORS_ONLN);
    return online < 1 ? 1 : online > DAMA_MAX_THREADS ? DAMA_MAX_THREADS : (size_t)online;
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
