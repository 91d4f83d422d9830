#include "client.h"

#include "support/memory.h"

static json_t *take_message(client *c, const char *text)
{
    json_t *message = json_loads(text, 0, NULL), *view = json_object_get(message, "view");
    c->text = text;
    if (view) {
        json_decref(c->view);
        c->view = json_incref(view);
    }

    FOR_EACH(event, i, message, "events") {
        bool failed = field_is(event, "kind", "failed");
        c->save_failed |= c->saving && failed;
        c->saving &= !failed && !field_is(event, "kind", "saved");
    }
    return message;
}

json_t *client_send_text(client *c, const char *request)
{
    autojson *parsed = json_loads(request, 0, NULL);
    bool saves = field_is(parsed, "action", "save"), was_saving = c->saving;
    c->saving |= saves;
    json_t *reply = take_message(c, c->session->send(c->session, request));
    if (saves && !field_flag(reply, "ok")) {
        c->saving &= was_saving;
        c->save_failed = true;
    }
    return reply;
}

json_t *client_send(client *c, json_t *request)
{
    autofree char *text = allocated(json_dumps(request, JSON_COMPACT));
    json_decref(request);
    return client_send_text(c, text);
}

json_t *client_receive(client *c, int milliseconds)
{
    const char *text = c->session->receive(c->session, milliseconds);
    return text ? take_message(c, text) : NULL;
}

void client_free(client *c)
{
    json_decref(c->view);
}
