#include "lister.h"

#include "store/autosave.h"

#include "support/strbuf.h"

#include <sys/stat.h>

enum {
    FIRST_BATCH = 500, /* games: a list that can be shown at once, */
    BATCH = 5000       /* and then a few reports a second */
};

static bool is_stopped(void *context)
{
    return ((const lister *)context)->worker.stop;
}

static void report(lister *l, list_report *news)
{
    pthread_mutex_lock(&l->lock);
    collection unheard = l->unheard.games;
    collection_append(&unheard, &news->games);
    l->unheard = *news;
    l->unheard.games = unheard;
    pthread_mutex_unlock(&l->lock);
    worker_wake(l->wake);
}

/* The decoder is ahead of the reader, and counts in other bytes. */
static int percent_read(const decoder *d, const pdn_entry *entry, off_t size)
{
    double bytes = (double)entry->offset * (double)d->bytes_used / (double)d->text_given;
    return (int)(100 * bytes / MAX(bytes + 1, (double)size));
}

static bool list_file(lister *l, collection *games)
{
    struct stat status = { 0 };
    if (stat(l->path, &status) == 0 && !S_ISREG(status.st_mode)) {
        g_autofree char *name = printable(l->path, ' ');
        return dama_fail(&l->err, "%s can be read only once; choose one of its games with --game",
                         name);
    }
    pdn_file file;
    bool opened = pdn_file_open(&file, l->path, &l->options, &l->err);
    for (const pdn_entry *entry; opened && (entry = pdn_file_next(&file));) {
        collection_add(games, entry, fold_case);
        if (entry->number % BATCH == FIRST_BATCH) {
            report(l, &(list_report){ *games, percent_read(&file.decoder, entry, status.st_size) });
            *games = (collection){ 0 };
        }
    }
    bool whole = opened && pdn_file_finish(&file, &l->err);
    pdn_file_close(&file);
    return whole;
}

static void list_autosave(const lister *l, const autosave_file *autosave, collection *games)
{
    pdn_file file;
    dama_error err = { "" };
    const pdn_entry *entry =
        pdn_file_open(&file, autosave->path, &l->options, &err) ? pdn_read(file.reader) : NULL;
    if (!entry && file.reader)
        pdn_file_finish(&file, &err);

    g_autoptr(GDateTime) changed = g_date_time_new_from_unix_local(autosave->changed.tv_sec);
    g_autofree char *moment = changed ? g_date_time_format(changed, "%Y.%m.%d %H:%M") : NULL;
    collection_add_autosave(games, autosave->path, moment, entry, err.message, fold_case);
    pdn_file_close(&file);
}

static bool list_autosaves(lister *l, collection *games)
{
    autosave_files files;
    bool listed = autosave_files_read(&files, &l->err);
    for (size_t i = 0; listed && i < files.count && !l->worker.stop; i++)
        list_autosave(l, &files.items[i], games);
    autosave_files_free(&files);
    return listed;
}

static void *work(void *context)
{
    lister *l = context;
    list_report last = { .done = true };
    if (!(l->path ? list_file : list_autosaves)(l, &last.games))
        last.error = l->err.message;
    report(l, &last);
    return NULL;
}

void lister_start(lister *l, int wake, const dama_setup *setup, const list_request *request)
{
    lister_stop(l);
    l->wake = wake;
    l->path = g_strdup(request->path);
    l->options = (file_options){ { setup, request->variant, is_stopped, l, .omits_moves = true },
                                 request->encoding };
    worker_start(&l->worker, work, l);
}

bool lister_deliver(lister *l, session *s, game_source source)
{
    pthread_mutex_lock(&l->lock);
    list_report news = l->unheard;
    l->unheard = (list_report){ 0 };
    pthread_mutex_unlock(&l->lock);
    if (!news.done && !news.games.count)
        return false;
    session_listed(s, source, &news);
    return true;
}

void lister_stop(lister *l)
{
    worker_cancel(&l->worker);
    collection_free(&l->unheard.games);
    l->unheard = (list_report){ 0 };
    g_clear_pointer(&l->path, g_free);
}

char *fold_case(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autofree char *composed = g_utf8_normalize(valid, -1, G_NORMALIZE_NFC);
    GString *small = g_string_new(NULL);
    for (const char *c = composed; *c; c = g_utf8_next_char(c)) {
        gunichar letter = g_utf8_get_char(c);
        g_string_append_unichar(small,
                                letter == u'İ' || letter == u'ı' ? 'i' : g_unichar_tolower(letter));
    }
    return g_string_free(small, FALSE);
}
