#include "transcript.h"

#include "../support/remove_tree.h"

#include <unistd.h>

typedef struct player {
    const transcript *t;
    const char *step;
    fake_host host;
    json_t *reply, *view, *events, *counts;
    GString *said;
} player;

static void write_script(const char *script)
{
    g_autofree char *text = g_strconcat(
        "dama.level('endless', { base = 'master', time = 3600, book = false, tables = false }) "
        "dama.level('quick', { base = 'hint', nodes = 5000, tables = false }) "
        "dama.defaults({ hint_level = 'quick' }) ",
        script, NULL);
    cr_assert(g_file_set_contents("config.lua", text, -1, NULL));
}

void open_session(fake_host *h, const char *script)
{
    static const char *const configs[] = { "config.lua", NULL };
    cr_assert_eq(chdir(scratch_folder()), 0);
    remove_tree(".local");
    write_script(script);
    h->options.setup_options.configs = configs;
    fake_host_open(h);
}

/* Takes over `text`. */
static json_t *hear(player *p, char *text)
{
    json_t *message = json_loads(text, 0, NULL), *event = NULL;
    size_t i = 0;
    cr_assert_not_null(message, "%s: %s", p->t->rule, text);
    free(text);
    json_array_foreach(json_object_get(message, "events"), i, event) {
        const char *kind = field_text(event, "kind");
        json_object_set(p->events, kind, event);
        field_set(p->counts, kind, json_integer(field_int(p->counts, kind) + 1));
        if (field_is(event, "kind", "message"))
            g_string_append_printf(p->said, "%s;", field_text(event, "text"));
    }
    json_decref(p->view);
    p->view = json_incref(json_object_get(message, "view"));
    return message;
}

static void send_request(player *p, const char *request, bool is_refused)
{
    json_decref(p->reply);
    p->reply = hear(p, session_send(p->host.session, request));
    cr_assert_neq(field_flag(p->reply, "ok"), is_refused, "%s: '%s' was %s %s", p->t->rule, p->step,
                  is_refused ? "carried out" : "refused:", field_text(p->reply, "error"));
}

static void send_json(player *p, const char *quoted, bool is_refused)
{
    g_autofree char *request = g_strdelimit(g_strdup(quoted), "'", '"');
    send_request(p, request, is_refused);
}

static void send_action(player *p, const char *name, const char *argument, bool is_refused)
{
    autojson *fields = json_pack("{ss ss*}", "action", name, "argument", argument);
    g_autofree char *request = json_dumps(fields, 0);
    send_request(p, request, is_refused);
}

static void finish_jobs(player *p)
{
    while (fake_host_work(&p->host))
        json_decref(hear(p, session_news(p->host.session)));
}

static json_t *ask_text(const player *p, const char *request)
{
    g_autofree char *text = session_send(p->host.session, request);
    autojson *reply = json_loads(text, 0, NULL);
    return json_string(field_text(json_object_get(reply, "answer"), "text"));
}

static json_t *cell_named(const player *p, const char *name)
{
    json_t *cell = NULL;
    size_t i = 0;
    json_array_foreach(json_object_get(json_object_get(p->view, "board"), "cells"), i, cell)
        if (field_is(cell, "name", name))
            return json_incref(cell);
    return NULL;
}

/* What a key starts from. Consumes the words that name it. */
static json_t *root_of(const player *p, char ***words)
{
    const char *first = *(*words)++;
    autosave_files kept = { 0 };
    g_autofree char *text = NULL;
    if (g_str_equal(first, "reply") || g_str_equal(first, "event") || g_str_equal(first, "count"))
        return json_incref(*first == 'r' ? p->reply : *first == 'e' ? p->events : p->counts);
    if (g_str_equal(first, "said") || g_str_equal(first, "autosave"))
        return json_string(*first == 's' ? p->said->str : p->host.autosave);
    if (g_str_equal(first, "moves") || g_str_equal(first, "pdn"))
        return ask_text(p, *first == 'm' ? "{\"action\":\"history\"}" : "{\"action\":\"pdn\"}");
    if (g_str_equal(first, "cell"))
        return cell_named(p, *(*words)++);
    if (g_str_equal(first, "file") && **words) {
        g_autofree char *name = g_strconcat(*(*words)++, ".pdn", NULL);
        return g_file_get_contents(name, &text, NULL, NULL) ? json_string(text) : NULL;
    }
    if (!g_str_equal(first, "kept"))
        return json_incref(json_object_get(p->view, first));
    cr_assert(autosave_files_read(&kept, NULL));
    json_t *count = json_integer((json_int_t)kept.count);
    autosave_files_free(&kept);
    return count;
}

/* Line breaks count as spaces, since PDN wraps. */
static char *value_of(const player *p, const char *key)
{
    g_auto(GStrv) words = g_strsplit(key, ".", -1);
    char **word = words;
    autojson *root = root_of(p, &word);
    const json_t *value = root;
    for (; *word; word++)
        value = json_is_array(value) ? json_array_get(value, strtoul(*word, NULL, 10))
                                     : json_object_get(value, *word);
    if (value && !json_is_string(value))
        return json_dumps(value, JSON_ENCODE_ANY | JSON_COMPACT);
    return g_strdelimit(g_strdup(value ? json_string_value(value) : ""), "\n", ' ');
}

static void expect(const player *p, const char *sign)
{
    bool opposite = sign[-1] == '!';
    g_autofree char *key = g_strndup(p->step, (size_t)(sign - opposite - p->step));
    g_autofree char *value = value_of(p, key);
    bool holds = *sign == '=' ? g_str_equal(value, sign + 1) : strstr(value, sign + 1) != NULL;
    cr_expect_neq(holds, opposite, "%s: expected %s, but it is: %s", p->t->rule, p->step, value);
}

static void restart(player *p)
{
    fake_host_close(&p->host);
    p->host.options.resume = true;
    p->host.options.fen = NULL;
    fake_host_open(&p->host);
    send_action(p, "start", NULL, false);
    finish_jobs(p);
}

static void write_file(const char *name_and_text)
{
    g_auto(GStrv) parts = g_strsplit(name_and_text, " ", 2);
    if (g_str_equal(parts[0], "config.lua"))
        write_script(parts[1]);
    else
        scratch_file(parts[0], parts[1]);
}

static void take_step(player *p, const char *step)
{
    bool is_refused = *step == '!';
    const char *sign = step + strcspn(step, " ={~");
    g_auto(GStrv) words = g_strsplit(step + is_refused, " ", 2);
    g_auto(GStrv) moves = g_strsplit(step + is_refused, " ", -1);
    p->step = step;
    if (*sign == '=' || *sign == '~') {
        expect(p, sign);
    } else if (*sign == '{') {
        send_json(p, sign, is_refused);
    } else if (*step == '+') {
        p->host.now += strtod(step, NULL);
        session_tick(p->host.session);
        json_decref(hear(p, session_news(p->host.session)));
    } else if (strpbrk(words[0], "0123456789")) {
        for (char **move = moves; *move; move++)
            send_action(p, "move", *move, is_refused);
    } else if (g_str_equal(step, "wait")) {
        finish_jobs(p);
    } else if (g_str_equal(step, "restart")) {
        restart(p);
    } else if (g_str_equal(words[0], "file")) {
        write_file(words[1]);
    } else if (g_str_equal(words[0], "disk")) {
        p->host.disk_is_full = g_str_equal(words[1], "full");
    } else {
        send_action(p, words[0], words[1], is_refused);
    }
}

static void play(const transcript *t)
{
    player p = { t,
                 "start",
                 { .options = t->flags },
                 .events = json_object(),
                 .counts = json_object(),
                 .said = g_string_new("") };
    g_auto(GStrv) steps = g_strsplit(t->steps, " | ", -1);
    open_session(&p.host, t->script);
    send_json(&p, t->start ? t->start : "{'action':'start','remembered':{'level':'easy'}}", false);
    for (char **step = steps; *step; step++)
        take_step(&p, *step);

    fake_host_close(&p.host);
    json_decref(p.reply);
    json_decref(p.view);
    json_decref(p.events);
    json_decref(p.counts);
    g_string_free(p.said, true);
}

void play_transcripts(const transcript *rows, size_t count)
{
    for (size_t i = 0; i < count; i++)
        play(&rows[i]);
}
