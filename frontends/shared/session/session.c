/* Reading requests, finding their actions, and writing messages. */
#include "session.h"

#include "browsing.h"
#include "editing.h"
#include "exercising.h"
#include "filing.h"
#include "flow.h"
#include "ladder.h"
#include "play.h"
#include "practice_view.h"
#include "practising.h"
#include "remote.h"
#include "searches.h"
#include "view.h"

#include "shared/text/i18n.h"
#include "shared/text/json.h"

#include "support/array.h"
#include "support/nearest.h"

enum {
    LONGEST_REQUEST = 1 << 22 /* bytes */
};

static const action *(*const tables[])(void) = { playing_actions, study_actions,  editing_actions,
                                                 paste_actions,   filing_actions, browsing_actions,
                                                 query_actions,   ladder_actions, remote_actions,
                                                 practice_actions };

session *session_new(dama_setup *setup, const play_options *options, host h)
{
    session *s = allocated(malloc(sizeof *s));
    *s = (session){ h, options, setup, json_array(), .progress = { &s->host } };
    return s;
}

void session_free(session *s)
{
    play_leave(s);
    for (lane which = 0; which < LANES; which++)
        s->host.cancel(s->host.context, which);
    input_free(&s->input);
    free(s->storage.file);
    explorer_close(&s->explorer);
    library_free(&s->library);
    progress_free(&s->progress);
    json_decref(s->postponed);
    json_decref(s->events);
    dama_setup_free(s->setup);
    free(s);
}

static const action *in_force(const session *s, const action *usual)
{
    const action *other = practice_override(s, usual);
    other = other ? other : editing_override(s, usual->name);
    other = other ? other : remote_override(s, usual->name);
    return other ? other : usual;
}

static const action *find_action(const session *s, const char *name, dama_error *err)
{
    nearest search = { .typed = name };
    for (size_t i = 0; i < COUNT_OF(tables); i++) {
        for (const action *a = tables[i](); a->name; a++) {
            if (strcmp(a->name, name) == 0)
                return in_force(s, a);
            nearest_consider(&search, a->name);
        }
    }
    dama_fail(err, "there is no action '%s'%s", name, did_you_mean("", search.name).text);
    return NULL;
}

static bool may_leave(session *s, const request *r)
{
    if (s->storage.failing)
        play_autosave(s);
    if (!storage_would_lose(&s->storage) || field_flag(r->fields, "force"))
        return true;
    field_set(r->reply, "unsaved", lines_taken(filing_pdn(s)));
    return dama_fail(r->err, "%s", _("this game could not be saved"));
}

static bool knows_variant(session *s, const request *r)
{
    if (!s->fits)
        return true;
    field_set(r->reply, "fits", json_deep_copy(s->fits));
    s->postponed = json_deep_copy(r->fields);
    return dama_fail(r->err, "%s", _("the file does not say which variant this game is"));
}

static void prepare_to_act(session *s, const action *a)
{
    if (strcmp(a->name, "variant") != 0) {
        json_decref(s->postponed);
        s->postponed = NULL;
    }
    if (s->on_hold && !s->filing.running && strcmp(a->name, "pick") != 0 &&
        strcmp(a->name, "quit") != 0)
        play_announce_start(s, false);
    if (!is_relayed(s))
        flow_check_clock(s);
    hooks_allow_moves(&s->hooks);
    practice_prepare(s, a->name);
}

static bool act(session *s, const request *r)
{
    if (!s->cursor.tree)
        return strcmp(r->action, "start") == 0
                   ? paste_start(s, r)
                   : dama_fail(r->err, "the first action must be 'start'");
    const action *a = find_action(s, r->action, r->err);
    if (a && a->kind != ASKS)
        prepare_to_act(s, a);
    if (s->on_hold && s->filing.running && a && a->kind != ASKS && a->run)
        return dama_fail(r->err, "%s", _("a file is being read or written"));
    return a && (!a->is_open || a->kind == DECIDES || a->is_open(s, r->err)) &&
           (a->kind != LEAVES || may_leave(s, r)) && (a->kind != ANALYSES || knows_variant(s, r)) &&
           (a->kind == EDITS ? editing_run(s, a, r) : !a->run || a->run(s, r));
}

static bool take_request(session *s, const json_t *fields, json_t *reply, dama_error *err)
{
    const json_t *given = json_object_get(fields, "argument");
    autofree char *number = json_is_number(given) ? json_dumps(given, JSON_ENCODE_ANY) : NULL;
    if (!json_is_string(json_object_get(fields, "action")))
        return dama_fail(err, "a request is an object that names an \"action\"");
    if (given && !number && !json_is_string(given) && !json_is_null(given))
        return dama_fail(err, "an \"argument\" is text or a number");
    return act(s,
               &(request){ field_text(fields, "action"),
                           number ? number : field_text(fields, "argument"), fields, reply, err });
}

static void carry_on(session *s)
{
    if (s->postponed && !s->fits) {
        autojson *postponed = s->postponed;
        autojson *reply = json_object();
        dama_error err = { "" };
        s->postponed = NULL;
        if (!take_request(s, postponed, reply, &err))
            announce(s, "message", err.message);
    }
    if (is_practising(s))
        exercising_carry_on(s);
    flow_carry_on(s);
    browsing_carry_on(s);
}

/* Takes over `message`. */
static char *finish(session *s, json_t *message)
{
    autojson *owned = message;
    autofree char *warning = progress_take_warning(&s->progress);
    if (warning)
        announce(s, "warning", warning);
    json_t *view = s->cursor.tree ? session_view(s) : NULL, *open = view ? json_array() : NULL;
    for (size_t i = 0; open && i < COUNT_OF(tables); i++)
        for (const action *a = tables[i](); a->name; a++)
            if (!in_force(s, a)->is_open || in_force(s, a)->is_open(s, NULL))
                json_array_append_new(open, json_string(a->name));
    field_set(view, "actions", open);
    practice_describe(view, s);
    field_set(owned, "events", s->events);
    field_set(owned, "view", view);
    s->events = json_array();
    return allocated(json_dumps(owned, JSON_COMPACT | JSON_REAL_PRECISION(6)));
}

char *session_send(session *s, const char *text)
{
    dama_error err = { "" };
    json_error_t fault;
    bool fits = strnlen(text, LONGEST_REQUEST + 1) <= LONGEST_REQUEST;
    autojson *fields = fits ? json_loads(text, 0, &fault) : NULL;
    json_t *reply = json_pack("{sb}", "ok", true);

    if (!fits)
        dama_fail(&err, "a request may have at most %d bytes", LONGEST_REQUEST);
    else if (!fields)
        dama_fail(&err, "that is not JSON: %s", fault.text);
    if (!fields || !take_request(s, fields, reply, &err)) {
        field_set(reply, "ok", json_false());
        field_set(reply, "error", text_value(err.message));
    }
    carry_on(s);
    return finish(s, reply);
}

void session_hear(session *s, lane which, const job_report *report)
{
    flow_check_clock(s);
    bool ends_review = which == LANE_REVIEW && s->running[which] && report->review;
    if (!s->running[which])
        free(report->review);
    else if (which == LANE_PLAY && s->purpose == FOR_EXERCISE)
        exercising_hear(s, report);
    else
        flow_hear(s, which, report);
    if (ends_review)
        exercising_keep_mistakes(s);
    carry_on(s);
}

void session_tick(session *s)
{
    flow_check_clock(s);
    carry_on(s);
}

bool session_filed(session *s, const file_answer *answer)
{
    bool opened = false;
    if (s->filing.task == FILE_READ)
        practice_take_puzzles(s, answer);
    else
        opened = filing_take_answer(s, answer);
    if (opened)
        practice_any_problem(s);
    carry_on(s);
    return opened;
}

void session_listed(session *s, game_source source, list_report *report)
{
    browsing_hear(s, source, report);
    carry_on(s);
}

char *session_news(session *s)
{
    return finish(s, json_object());
}
