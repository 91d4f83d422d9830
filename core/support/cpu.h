/* Choosing at run time between a portable function and a copy built for newer instructions. */
#ifndef DAMA_SUPPORT_CPU_H
#define DAMA_SUPPORT_CPU_H

#include <stdbool.h>
#include <stdlib.h>

#ifdef __x86_64__
#define CPU_MODERN __attribute__((target("popcnt,bmi,bmi2")))
#else
#define CPU_MODERN
#endif

/* Whether CPU_MODERN functions may run. Setting DAMA_PORTABLE in the environment says no. */
static inline bool cpu_is_modern(void)
{
#ifdef __x86_64__
    return __builtin_cpu_supports("popcnt") && __builtin_cpu_supports("bmi2") &&
           !getenv("DAMA_PORTABLE");
#else
    return false;
#endif
}

#endif
