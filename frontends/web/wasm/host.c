/* The session's host in a browser. All that takes time is left to the worker. */
#include "bridge.h"

#include "shared/progress/document.h"
#include "shared/session/play.h"
#include "shared/text/json.h"

#include "support/clock.h"
#include "support/memory.h"
#include "support/strbuf.h"

#include <string.h>

static double now(void *context)
{
    (void)context;
    return clock_now();
}

static char *today(void *context)
{
    (void)context;
    const struct tm *day = localtime(&(time_t){ time(NULL) });
    return strf("%04d.%02d.%02d", 1900 + day->tm_year, 1 + day->tm_mon, day->tm_mday);
}

static void set_timer(void *context, double seconds)
{
    (void)context;
    js_set_timer(seconds);
}

static dama_setup *load_setup(void *context, dama_error *err)
{
    (void)context;
    return web_load_setup(true, err);
}

static void start(void *context, lane which, const dama_setup *setup, job *work)
{
    (void)context;
    const dama_variant *variant = dama_setup_variant_at(setup, work->variant);
    const dama_level *level = dama_setup_level_at(setup, variant, work->level);
    js_start(which, work, sizeof *work + work->plies * sizeof *work->moves,
             level->weights.terms[DAMA_OWN][DAMA_TERM_LEARNED] ? variant->name : NULL);
    free(work);
}

static void hurry(void *context, lane which)
{
    (void)context;
    js_hurry(which);
}

static void cancel(void *context, lane which)
{
    (void)context;
    js_cancel(which);
}

static bool autosave(void *context, const char *pdn, dama_error *err)
{
    (void)context;
    autofree char *cause = js_autosave(pdn);
    return !cause || dama_fail(err, "%s", cause);
}

static void release(void *context)
{
    (void)context;
    js_release();
}

static void file(void *context, const dama_setup *setup, const file_request *asked)
{
    ((web_host *)context)->setup = setup;
    js_file(asked->task, asked->path, &asked->place, sizeof asked->place, asked->variant,
            asked->pdn);
}

static void list(void *context, const dama_setup *setup, const list_request *asked)
{
    web_host *h = context;
    h->setup = setup;
    collection_free(&h->unheard[asked->source].games);
    if (asked->source == GAMES_OF_FILE) {
        pdn_reader_free(h->listing);
        h->listing = NULL;
    }
    js_list(asked->source);
}

static char *resumable(void *context, const dama_setup *setup)
{
    (void)context, (void)setup;
    return js_resumable();
}

static char *update_progress(void *context, const char *changes, dama_error *err)
{
    (void)context;
    autofree char *text = js_progress();
    char *merged = progress_merge(text, strlen(text), changes ? changes : "[]", err);
    if (merged && changes)
        js_change_progress(merged, changes);
    return merged;
}

static play_options options_of(const json_t *flags)
{
    const char *seed = json_string_value(json_object_get(flags, "seed"));
    return (play_options){
        .variant = json_string_value(json_object_get(flags, "variant")),
        .rules = json_string_value(json_object_get(flags, "rules")),
        .level = json_string_value(json_object_get(flags, "level")),
        .side = json_string_value(json_object_get(flags, "side")),
        .opponent = json_string_value(json_object_get(flags, "opponent")),
        .fen = json_string_value(json_object_get(flags, "fen")),
        .odds = json_string_value(json_object_get(flags, "odds")),
        .seed = seed ? strtoull(seed, NULL, 10) : (uint64_t)field_int(flags, "random"),
        .seed_is_given = seed != NULL,
    };
}

web_host *web_open(const char *flags)
{
    web_host *h = allocated(calloc(1, sizeof *h));
    h->flags = json_loads(flags, 0, NULL);
    h->options = options_of(h->flags);
    dama_setup *setup = web_load_setup(true, &h->config_error);
    if (!setup) {
        h->options.config_error = h->config_error.message;
        setup = web_load_setup(false, NULL);
    }
    h->setup = setup;
    h->session =
        session_new(setup, &h->options,
                    (host){ h, now, today, set_timer, load_setup, start, hurry, cancel, autosave,
                            release, file, list, js_fold, resumable, update_progress });
    return setup ? h : NULL;
}

bool web_has_configs(const web_host *h)
{
    return !h->options.config_error;
}

void web_resume_at_start(web_host *h, bool resumes)
{
    h->options.resume = resumes;
}

char *web_send(web_host *h, const char *text)
{
    return session_send(h->session, text);
}

char *web_news(web_host *h)
{
    return session_news(h->session);
}

void web_tick(web_host *h)
{
    session_tick(h->session);
}

void web_hear(web_host *h, lane which, job_report *report, review *made)
{
    report->review = made;
    session_hear(h->session, which, report);
}

void web_job_failed(web_host *h, lane which, const char *cause)
{
    job_report report = { .done = true, .failed = true };
    dama_fail(&report.err, "%s", cause);
    session_hear(h->session, which, &report);
}

void web_autosave(web_host *h)
{
    play_autosave(h->session);
}

char *web_merge_progress(const char *text, const char *changes)
{
    return progress_merge(text, strlen(text), changes, NULL);
}

void web_progress_failed(web_host *h, const char *cause)
{
    dama_fail(&h->session->progress.failure, "%s", cause);
}

void web_filed(web_host *h, const char *error, const char *path, const char *text)
{
    session_filed(h->session, &(file_answer){ error, path, .text = text });
}
