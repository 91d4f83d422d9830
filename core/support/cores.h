/* How many threads can run at once. Needs _GNU_SOURCE. */
#ifndef DAMA_SUPPORT_CORES_H
#define DAMA_SUPPORT_CORES_H

#include <sched.h>
#include <unistd.h>

/* Fewer than the machine has, under taskset or a job scheduler. At least 1. */
static inline long usable_cores(void)
{
    cpu_set_t allowed;
    /* It fails on a machine that has more cores than the set has room for. */
    long count = sched_getaffinity(0, sizeof allowed, &allowed) == 0
                     ? CPU_COUNT(&allowed)
                     : sysconf(_SC_NPROCESSORS_ONLN);
    return count > 1 ? count : 1;
}

#endif
