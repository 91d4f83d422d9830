/* One piece of work at a time, on a thread of its own. */
#ifndef DAMA_CONTROLLER_BACKGROUND_H
#define DAMA_CONTROLLER_BACKGROUND_H

#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>

/* Start from { 0 }, with `wake` set if it is wanted. */
typedef struct background {
    void (*wake)(void *context); /* called on the thread, when there is news */
    void *context;

    bool busy;        /* from a start until the next finish */
    atomic_bool stop; /* for the work to heed */
    atomic_bool done;
    pthread_t thread;
    void (*work)(void *subject);
    void *subject;
} background;

/* False if no thread can be had. */
bool background_start(background *b, void (*work)(void *subject), void *subject);
/* For the work, if it has news before it is done. */
void background_report(const background *b);
/* Waits for the work, if there is any. */
void background_finish(background *b);
/* The same, after asking it to stop. */
void background_cancel(background *b);

#endif
