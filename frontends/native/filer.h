/* A session's file tasks, done by the store on a thread. */
#ifndef DAMA_NATIVE_FILER_H
#define DAMA_NATIVE_FILER_H

#include "lister.h"
#include "store/store.h"

/* Start from { 0 } with `wake` set, and release with filer_free(). */
typedef struct filer {
    int wake;              /* as for worker_wake(), once a task is done */
    locked_file *autosave; /* of the game on the board */
    origin origin;         /* of the last game to be opened from a file, or saved */
    lister listers[GAME_SOURCES];

    worker worker;
    file_request request; /* these are the worker's until it is done */
    char *path, *pdn;
    char *text;
    file_options options;
    found found;
    bool succeeded;
    dama_error err;
    atomic_bool done;
} filer;

void filer_start(filer *f, const dama_setup *setup, const file_request *request);
/* Gives the session any answer, and any games. Returns whether there was either. */
bool filer_deliver(filer *f, session *s);
/* As the host's list(). */
void filer_list(filer *f, const dama_setup *setup, const list_request *request);
/* Stops any reading, and finishes any saving. False, with the reason, if that failed unheard. */
bool filer_finish(filer *f, dama_error *err);
void filer_free(filer *f);

#endif
