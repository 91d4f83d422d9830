#include "filer.h"

static bool is_stopped(void *context)
{
    return ((const filer *)context)->worker.stop;
}

static bool read_text(filer *f)
{
    g_autoptr(GError) error = NULL;
    return g_file_get_contents(f->path, &f->text, NULL, &error) ||
           g_error_matches(error, G_FILE_ERROR, G_FILE_ERROR_NOENT) ||
           dama_fail(&f->err, "%s", error->message);
}

static bool do_task(filer *f)
{
    switch (f->request.task) {
    case FILE_OPEN:
        return store_open(&f->found, f->path, f->request.place.number, &f->options, &f->err);
    case FILE_AGAIN:
        return store_reopen(&f->found, &f->origin, &f->options, &f->err);
    case FILE_PICK:
        return store_reopen(&f->found, &(origin){ f->path, f->request.encoding, f->request.place },
                            &f->options, &f->err);
    case FILE_AUTOSAVE:
        return store_open_autosave(&f->found, f->path, &f->options, &f->err);
    case FILE_RESUME:
        return store_resume(&f->found, &f->options, &f->err);
    case FILE_READ:
        return read_text(f);
    default:
        return store_save(&f->origin, f->path, f->pdn, &f->err);
    }
}

static void *work(void *context)
{
    filer *f = context;
    f->succeeded = do_task(f);
    f->done = true;
    worker_wake(f->wake);
    return NULL;
}

void filer_start(filer *f, const dama_setup *setup, const file_request *request)
{
    f->request = *request;
    f->path = g_strdup(request->path);
    f->pdn = g_strdup(request->pdn);
    f->options = (file_options){
        { .setup = setup, .variant = request->variant, .interrupted = is_stopped, .context = f },
        request->encoding
    };
    if (request->is_new)
        origin_free(&f->origin);
    worker_start(&f->worker, work, f);
}

static file_answer answer_of(filer *f)
{
    found *got = &f->found;
    if (!f->succeeded)
        return (file_answer){ f->err.message };
    if (f->request.task == FILE_READ)
        return (file_answer){ .path = f->path, .text = f->text ? f->text : "" };
    if (f->request.task == FILE_SAVE)
        return (file_answer){ .path = f->origin.path, .number = f->origin.place.number };
    if (got->several)
        return (file_answer){ .path = got->several };
    return (file_answer){ .path = got->origin.path,
                          .remark = got->remark,
                          .tree = g_steal_pointer(&got->tree),
                          .is_autosave = got->autosave != NULL,
                          .is_on_board = autosave_is_at(f->autosave, got->copy_of),
                          .also_fit = got->also_fit,
                          .also_fit_count = got->also_fit_count };
}

static void forget_task(filer *f)
{
    found_free(&f->found);
    g_clear_pointer(&f->path, g_free);
    g_clear_pointer(&f->pdn, g_free);
    g_clear_pointer(&f->text, g_free);
    f->done = false;
}

static bool deliver_answer(filer *f, session *s)
{
    if (!f->done)
        return false;
    worker_join(&f->worker);
    file_answer answer = answer_of(f);
    if (session_filed(s, &answer)) {
        origin_free(&f->origin);
        f->origin = f->found.origin;
        f->found.origin.path = NULL;
        if (!f->autosave) /* or else a hook has changed the game, and it is saved anew already */
            f->autosave = g_steal_pointer(&f->found.autosave);
    }
    forget_task(f);
    return true;
}

bool filer_deliver(filer *f, session *s)
{
    bool heard = deliver_answer(f, s);
    for (game_source source = 0; source < GAME_SOURCES; source++)
        heard |= lister_deliver(&f->listers[source], s, source);
    return heard;
}

void filer_list(filer *f, const dama_setup *setup, const list_request *request)
{
    lister_start(&f->listers[request->source], f->wake, setup, request);
}

bool filer_finish(filer *f, dama_error *err)
{
    for (game_source source = 0; source < GAME_SOURCES; source++)
        lister_stop(&f->listers[source]);
    worker_cancel(&f->worker);
    bool lost = f->done && f->request.task == FILE_SAVE && !f->succeeded;
    forget_task(f);
    return !lost || dama_fail(err, "%s", f->err.message);
}

void filer_free(filer *f)
{
    locked_close(f->autosave);
    origin_free(&f->origin);
}
