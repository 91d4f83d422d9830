#include "host.h"

#include "filer.h"
#include "store/progress_file.h"

#include "support/array.h"
#include "support/clock.h"
#include "support/strbuf.h"

#include <fcntl.h>
#include <glib-unix.h>
#include <poll.h>
#include <pthread.h>

/* A job, and the latest report that the session has yet to hear. */
typedef struct lane_state {
    worker worker;
    job_runner runner;
    job *work;
    int wake;
    job_report *_Atomic unheard;
} lane_state;

typedef struct timer {
    worker worker;
    int wake;
    pthread_mutex_t lock; /* and not GLib's, which ThreadSanitizer cannot see */
    pthread_cond_t changed;
    gint64 due; /* under the lock; 0 for never */
    atomic_bool rang;
} timer;

typedef struct native_host {
    dama_session link; /* first, so that a pointer to it is one to the host */
    session *session;
    const play_options *options;
    char *message;
    int wake; /* the other end of the link's descriptor */
    lane_state lanes[LANES];
    timer timer;
    filer filer;
} native_host;

static bool is_stopped(void *context)
{
    return ((const lane_state *)context)->worker.stop;
}

static void on_report(void *context, const job_report *report)
{
    lane_state *l = context;
    g_free(atomic_exchange(&l->unheard, g_memdup2(report, sizeof *report)));
    worker_wake(l->wake);
}

static void *run_job(void *context)
{
    lane_state *l = context;
    job_run(&l->runner, l->work);
    return NULL;
}

static void stop_job(lane_state *l)
{
    worker_cancel(&l->worker);
    g_autofree job_report *unheard = atomic_exchange(&l->unheard, NULL);
    if (unheard)
        free(unheard->review);
    g_clear_pointer(&l->work, free);
}

static void start(void *context, lane which, const dama_setup *setup, job *work)
{
    lane_state *l = &((native_host *)context)->lanes[which];
    stop_job(l);
    l->runner.setup = setup;
    l->work = work;
    worker_start(&l->worker, run_job, l);
}

static void hurry(void *context, lane which)
{
    ((native_host *)context)->lanes[which].worker.stop = true;
}

static void cancel(void *context, lane which)
{
    lane_state *l = &((native_host *)context)->lanes[which];
    stop_job(l);
    job_runner_clear(&l->runner);
}

static void *keep_time(void *context)
{
    timer *t = context;
    pthread_mutex_lock(&t->lock);
    while (!t->worker.stop) {
        if (t->due && t->due <= g_get_monotonic_time()) {
            t->due = 0;
            t->rang = true;
            worker_wake(t->wake);
        }
        struct timespec due = { t->due / G_USEC_PER_SEC, t->due % G_USEC_PER_SEC * 1000 };
        if (t->due)
            pthread_cond_timedwait(&t->changed, &t->lock, &due);
        else
            pthread_cond_wait(&t->changed, &t->lock);
    }
    pthread_mutex_unlock(&t->lock);
    return NULL;
}

static void timer_init(timer *t)
{
    pthread_condattr_t steady;
    pthread_condattr_init(&steady);
    pthread_condattr_setclock(&steady, CLOCK_MONOTONIC);
    pthread_cond_init(&t->changed, &steady);
    pthread_mutex_init(&t->lock, NULL);
}

static void set_timer(void *context, double seconds)
{
    timer *t = &((native_host *)context)->timer;
    pthread_mutex_lock(&t->lock);
    t->due = g_get_monotonic_time() + 1 + (gint64)(seconds * G_USEC_PER_SEC);
    pthread_cond_signal(&t->changed);
    pthread_mutex_unlock(&t->lock);
    if (!t->worker.thread && !t->worker.stop)
        worker_start(&t->worker, keep_time, t);
}

static double now(G_GNUC_UNUSED void *context)
{
    return clock_now();
}

static char *today(G_GNUC_UNUSED void *context)
{
    g_autoptr(GDateTime) moment = g_date_time_new_now_local();
    return g_date_time_format(moment, "%Y.%m.%d");
}

static dama_setup *load_setup(void *context, dama_error *err)
{
    return dama_setup_load(&((const native_host *)context)->options->setup_options, err);
}

static bool write_autosave(void *context, const char *pdn, dama_error *err)
{
    return autosave_write(&((native_host *)context)->filer.autosave, pdn, err);
}

static void release(void *context)
{
    g_clear_pointer(&((native_host *)context)->filer.autosave, locked_close);
}

static void file(void *context, const dama_setup *setup, const file_request *request)
{
    filer_start(&((native_host *)context)->filer, setup, request);
}

static void list(void *context, const dama_setup *setup, const list_request *request)
{
    filer_list(&((native_host *)context)->filer, setup, request);
}

static char *resumable(G_GNUC_UNUSED void *context, const dama_setup *setup)
{
    return store_describe_resumable(setup);
}

static char *progress(G_GNUC_UNUSED void *context, const char *changes, dama_error *err)
{
    return progress_file_update(changes, err);
}

static const char *keep(native_host *h, char *message)
{
    free(h->message);
    return h->message = message;
}

static const char *send_request(dama_session *link, const char *request)
{
    native_host *h = (native_host *)link;
    return keep(h, session_send(h->session, request));
}

/* Returns whether the session has heard anything. */
static bool deliver(native_host *h)
{
    char bytes[BUFSIZ];
    while (read(h->link.descriptor, bytes, sizeof bytes) > 0)
        continue;

    bool heard = filer_deliver(&h->filer, h->session);
    for (lane which = 0; which < LANES; which++) {
        g_autofree job_report *report = atomic_exchange(&h->lanes[which].unheard, NULL);
        if (report)
            session_hear(h->session, which, report);
        heard |= report != NULL;
    }
    bool rang = atomic_exchange(&h->timer.rang, false);
    if (rang)
        session_tick(h->session);
    return heard || rang;
}

static const char *receive_news(dama_session *link, int milliseconds)
{
    native_host *h = (native_host *)link;
    struct pollfd news = { link->descriptor, POLLIN };
    /* A job that was cancelled may have left nothing to hear. */
    while (poll(&news, 1, milliseconds) == 1)
        if (deliver(h))
            return keep(h, session_news(h->session));
    return NULL;
}

dama_session *host_open(dama_setup *setup, const play_options *options, dama_error *err)
{
    int ends[2];
    g_autoptr(GError) error = NULL;
    if (!g_unix_open_pipe(ends, FD_CLOEXEC, &error) ||
        !g_unix_set_fd_nonblocking(ends[0], true, &error) ||
        !g_unix_set_fd_nonblocking(ends[1], true, &error)) {
        dama_setup_free(setup);
        dama_fail(err, "%s", error->message);
        return NULL;
    }

    native_host *h = g_new0(native_host, 1);
    h->link = (dama_session){ send_request, receive_news, ends[0] };
    h->options = options;
    timer_init(&h->timer);
    for (game_source source = 0; source < GAME_SOURCES; source++)
        pthread_mutex_init(&h->filer.listers[source].lock, NULL);
    h->wake = h->timer.wake = h->filer.wake = ends[1];
    for (lane_state *l = h->lanes; l < h->lanes + LANES; l++) {
        l->runner = (job_runner){ setup, is_stopped, on_report, l };
        l->wake = h->wake;
    }
    h->session =
        session_new(setup, options,
                    (host){ h, now, today, set_timer, load_setup, start, hurry, cancel,
                            write_autosave, release, file, list, fold_case, resumable, progress });
    return &h->link;
}

bool host_close(dama_session *link, dama_error *err)
{
    native_host *h = (native_host *)link;
    bool saved = filer_finish(&h->filer, err);
    session_free(h->session);
    filer_free(&h->filer);
    h->timer.worker.stop = true;
    set_timer(h, 0);
    worker_join(&h->timer.worker);
    close(link->descriptor);
    close(h->wake);
    free(h->message);
    g_free(h);
    return saved;
}
