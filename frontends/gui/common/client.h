/* The window's end of the session protocol. Every function takes over the request it is given. */
#ifndef DAMA_GUI_CLIENT_H
#define DAMA_GUI_CLIENT_H

#include "shared/text/json.h"

#include <dama/frontend.h>

#include <glib.h>

typedef struct client {
    dama_session *session;
    /* Hears the reply to each action, and with a NULL `request` any news. It may send more. */
    void (*hear)(void *context, json_t *request, const json_t *message);
    void *context;

    json_t *view; /* the latest, which any request replaces; the owner releases the last */
    unsigned watch;
} client;

/* News comes through the main loop while this is on, and waits while it is off. */
void client_listen(client *c, bool on);

/* Whether a field of a message is one of these texts. */
#define FIELD_IS_ANY(object, key, ...) \
    g_strv_contains((const char *const[]){ __VA_ARGS__, NULL }, field_text(object, key))

/* `argument` may be NULL. */
json_t *request_new(const char *action, const char *argument);

/* These two return whether the action was carried out. */
bool client_send(client *c, json_t *request);
bool client_act(client *c, const char *action, const char *argument);
/* The answer to a query, or { "error": why } if it is refused. The caller owns the result. */
json_t *client_ask(client *c, json_t *request);

#endif
