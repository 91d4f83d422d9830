#include "worker.h"

#include <pthread.h>
#include <signal.h>
#include <unistd.h>

void worker_start(worker *w, GThreadFunc work, void *subject)
{
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    w->stop = false;
    w->thread = g_thread_new("worker", work, subject);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
}

void worker_join(worker *w)
{
    if (w->thread)
        g_thread_join(g_steal_pointer(&w->thread));
}

void worker_cancel(worker *w)
{
    w->stop = true;
    worker_join(w);
}

void worker_wake(int descriptor)
{
    /* It fails only if the pipe is full, and so readable. */
    G_GNUC_UNUSED ssize_t written = write(descriptor, "", 1);
}
