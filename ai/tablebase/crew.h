/* Threads that share out numbered jobs. */
#ifndef DAMA_AI_TABLEBASE_CREW_H
#define DAMA_AI_TABLEBASE_CREW_H

#include <dama/base.h>

typedef struct crew {
    int threads;
    /* Asked before each job of the thread that called crew_run(). */
    bool (*interrupted)(void *context);
    void *context;
} crew;

/* False stops the run. */
typedef bool crew_job(void *work, uint64_t number);

/* Starts the jobs from 0 to count - 1 in order. False if one failed, or on an interruption. */
bool crew_run(const crew *c, crew_job *job, void *work, uint64_t count);

#endif
