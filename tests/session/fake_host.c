#include "fake_host.h"

#include "native/store/progress_file.h"

#include <criterion/criterion.h>

static double now(void *h)
{
    return ((fake_host *)h)->now;
}

static char *today(G_GNUC_UNUSED void *h)
{
    return g_strdup("2026.12.25");
}

static void set_timer(void *h, double seconds)
{
    ((fake_host *)h)->timer = seconds;
}

static dama_setup *load_setup(void *h, dama_error *err)
{
    return dama_setup_load(&((fake_host *)h)->options.setup_options, err);
}

static void cancel(void *context, lane which)
{
    fake_host *h = context;
    g_clear_pointer(&h->jobs[which], free);
    h->hurried[which] = false;
}

static void start(void *context, lane which, const dama_setup *setup, job *work)
{
    fake_host *h = context;
    cancel(h, which);
    h->jobs[which] = work;
    h->setup = setup;
}

static void hurry(void *h, lane which)
{
    ((fake_host *)h)->hurried[which] = true;
}

static bool write_autosave(void *context, const char *pdn, dama_error *err)
{
    fake_host *h = context;
    if (h->disk_is_full)
        return dama_fail(err, "the disk is full");
    g_free(h->autosave);
    h->autosave = g_strdup(pdn);
    return h->in_memory || autosave_write(&h->filer.autosave, pdn, err);
}

static void release(void *h)
{
    g_clear_pointer(&((fake_host *)h)->filer.autosave, locked_close);
}

static void file(void *h, const dama_setup *setup, const file_request *request)
{
    filer_start(&((fake_host *)h)->filer, setup, request);
}

static void list(void *h, const dama_setup *setup, const list_request *request)
{
    filer_list(&((fake_host *)h)->filer, setup, request);
}

static char *resumable(G_GNUC_UNUSED void *h, const dama_setup *setup)
{
    return store_describe_resumable(setup);
}

static char *progress(void *h, const char *changes, dama_error *err)
{
    if (!changes || !((fake_host *)h)->disk_is_full)
        return progress_file_update(changes, err);
    dama_fail(err, "the disk is full");
    return NULL;
}

void fake_host_open(fake_host *h)
{
    dama_error err = { "" };
    dama_setup *setup = load_setup(h, &err);
    cr_assert_not_null(setup, "%s", err.message);
    h->filer = (filer){ .wake = -1 };
    h->session =
        session_new(setup, &h->options,
                    (host){ h, now, today, set_timer, load_setup, start, hurry, cancel,
                            write_autosave, release, file, list, fold_case, resumable, progress });
}

void fake_host_close(fake_host *h)
{
    if (!h->session)
        return;
    filer_finish(&h->filer, NULL);
    g_clear_pointer(&h->session, session_free);
    filer_free(&h->filer);
    g_clear_pointer(&h->autosave, g_free);
}

typedef struct running {
    bool hurried;
    job_report last;
} running;

static bool is_hurried(void *r)
{
    return ((running *)r)->hurried;
}

static void keep_report(void *r, const job_report *report)
{
    ((running *)r)->last = *report;
}

bool fake_host_work(fake_host *h)
{
    worker_join(&h->filer.worker);
    for (game_source source = 0; source < GAME_SOURCES; source++)
        worker_join(&h->filer.listers[source].worker);
    if (filer_deliver(&h->filer, h->session))
        return true;
    for (lane which = 0; which < LANES; which++) {
        if (!h->jobs[which])
            continue;
        running r = { h->hurried[which] };
        job_runner runner = { h->setup, is_hurried, keep_report, &r };
        job_run(&runner, h->jobs[which]);
        job_runner_clear(&runner);
        cancel(h, which);
        session_hear(h->session, which, &r.last);
        return true;
    }
    return false;
}
