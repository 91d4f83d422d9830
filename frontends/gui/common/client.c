#include "client.h"

#include <glib-unix.h>
#include <stdlib.h>

static json_t *read_message(client *c, const char *text)
{
    json_t *message = json_loads(text, 0, NULL);
    json_t *view = json_object_get(message, "view");
    if (view) {
        json_decref(c->view);
        c->view = json_incref(view);
    }
    return message;
}

static gboolean on_readable(G_GNUC_UNUSED int descriptor, G_GNUC_UNUSED GIOCondition condition,
                            void *data)
{
    client *c = data;
    const char *text = c->session->receive(c->session, 0);
    if (text) {
        autojson *news = read_message(c, text);
        c->hear(c->context, NULL, news);
    }
    return G_SOURCE_CONTINUE;
}

void client_listen(client *c, bool on)
{
    if (!on)
        g_clear_handle_id(&c->watch, g_source_remove);
    else if (!c->watch)
        c->watch = g_unix_fd_add(c->session->descriptor, G_IO_IN, on_readable, c);
}

json_t *request_new(const char *action, const char *argument)
{
    return json_pack("{ss ss*}", "action", action, "argument", argument);
}

static json_t *exchange(client *c, const json_t *request)
{
    char *text = json_dumps(request, JSON_COMPACT);
    json_t *reply = read_message(c, c->session->send(c->session, text));
    free(text);
    return reply;
}

bool client_send(client *c, json_t *request)
{
    autojson *reply = exchange(c, request);
    c->hear(c->context, request, reply);
    json_decref(request);
    return field_flag(reply, "ok");
}

bool client_act(client *c, const char *action, const char *argument)
{
    return client_send(c, request_new(action, argument));
}

json_t *client_ask(client *c, json_t *request)
{
    autojson *reply = exchange(c, request);
    json_decref(request);
    if (field_size(reply, "events"))
        c->hear(c->context, NULL, reply);
    if (!field_flag(reply, "ok"))
        return json_pack("{ss}", "error", field_text(reply, "error"));
    return json_incref(json_object_get(reply, "answer"));
}
