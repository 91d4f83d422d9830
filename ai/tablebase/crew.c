#include "crew.h"

#include <dama/private/level.h>

#include <pthread.h>
#include <stdatomic.h>

typedef struct run {
    crew_job *job;
    void *work;
    uint64_t count;
    _Atomic uint64_t next;
    atomic_bool stopped;
} run;

static bool do_next(run *r)
{
    uint64_t number = r->next++;
    if (r->stopped || number >= r->count)
        return false;
    if (!r->job(r->work, number))
        r->stopped = true;
    return true;
}

static void *help(void *r)
{
    while (do_next(r))
        continue;
    return NULL;
}

/* A helper that cannot be started is done without. */
bool crew_run(const crew *c, crew_job *job, void *work, uint64_t count)
{
    run r = { job, work, count };
    pthread_t helpers[DAMA_MAX_THREADS];
    int started = 0;

    while (started + 1 < c->threads && started < DAMA_MAX_THREADS &&
           (uint64_t)started + 1 < count && pthread_create(&helpers[started], NULL, help, &r) == 0)
        started++;
    do {
        if (c->interrupted(c->context))
            r.stopped = true;
    } while (do_next(&r));
    while (started > 0)
        pthread_join(helpers[--started], NULL);
    return !r.stopped;
}
