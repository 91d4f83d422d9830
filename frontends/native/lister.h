/* Reads a list of games on a thread, and hands them to the session as they come. */
#ifndef DAMA_NATIVE_LISTER_H
#define DAMA_NATIVE_LISTER_H

#include "files/pdn_file.h"
#include "worker.h"

#include "shared/session/session.h"

#include <pthread.h>

/* Start from { 0 }, and release with lister_stop(). */
typedef struct lister {
    worker worker;
    int wake;   /* as for worker_wake() */
    char *path; /* NULL for the autosaves */
    file_options options;
    dama_error err;

    pthread_mutex_t lock;
    list_report unheard; /* under the lock */
} lister;

/* In place of any earlier list. */
void lister_start(lister *l, int wake, const dama_setup *setup, const list_request *request);
/* Gives the session any games that have come. Returns whether there was news. */
bool lister_deliver(lister *l, session *s, game_source source);
void lister_stop(lister *l);

/* The host's fold(). */
char *fold_case(const char *text);

#endif
