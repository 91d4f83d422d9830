#define _GNU_SOURCE /* sched_getaffinity() */

#include <dama/private/parallel.h>

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <unistd.h>

typedef struct loop {
    dama_task *task;
    void *work;
    uint64_t count;
    _Atomic uint64_t next;
    atomic_int helpers;
    atomic_bool stopped;
} loop;

static void *help(void *context)
{
    loop *l = context;
    int thread = ++l->helpers;
    for (uint64_t index; !l->stopped && (index = l->next++) < l->count;)
        if (!l->task(l->work, index, thread))
            l->stopped = true;
    return NULL;
}

bool dama_parallel_for(const dama_threads *threads, uint64_t count, dama_task *task, void *work)
{
    loop l = { task, work, count, .next = 1 };
    pthread_t helpers[DAMA_MAX_THREADS - 1];
    int started = 0;

    while (started + 1 < threads->count && started + 1 < DAMA_MAX_THREADS &&
           (uint64_t)started + 1 < count && pthread_create(&helpers[started], NULL, help, &l) == 0)
        started++;
    for (uint64_t index = 0; index < count; index = l.stopped ? count : l.next++)
        if ((threads->interrupted && threads->interrupted(threads->context)) ||
            !task(work, index, 0))
            l.stopped = true;
    while (started > 0)
        pthread_join(helpers[--started], NULL);
    return !l.stopped;
}

int dama_cores(void)
{
    long cores = sysconf(_SC_NPROCESSORS_ONLN);
#ifdef __linux__
    cpu_set_t allowed; /* fewer, under taskset or a job scheduler */
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        cores = CPU_COUNT(&allowed);
#endif
    return cores < 1 ? 1 : cores > DAMA_MAX_THREADS ? DAMA_MAX_THREADS : (int)cores;
}
