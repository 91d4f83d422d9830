/* A host with no waiting: its clock is a number, and its jobs run only when they are told to.
 * Files are real, in the test's scratch folder. */
#ifndef DAMA_TESTS_FAKE_HOST_H
#define DAMA_TESTS_FAKE_HOST_H

#include "native/filer.h"

typedef struct fake_host {
    session *session;
    play_options options;
    double now, timer;
    job *jobs[LANES];
    bool hurried[LANES];
    const dama_setup *setup; /* of the latest job */
    filer filer;
    bool disk_is_full;
    bool in_memory; /* the autosave goes no further than `autosave` */
    char *autosave; /* the last that was written */
} fake_host;

/* Makes a session for `h->options`, which the test starts. */
void fake_host_open(fake_host *h);
void fake_host_close(fake_host *h);
/* Finishes one job or file task. False if there was none. */
bool fake_host_work(fake_host *h);

#endif
