/* A frontend's end of the session protocol: it keeps the latest view, and follows a save. */
#ifndef DAMA_NATIVE_CLIENT_H
#define DAMA_NATIVE_CLIENT_H

#include "shared/text/json.h"

#include <dama/frontend.h>

/* Start from { session }, and end with client_free(). */
typedef struct client {
    dama_session *session;
    json_t *view;     /* replaced by every message that has one */
    const char *text; /* of the latest message */
    bool saving;      /* a `save` has yet to end */
    bool save_failed; /* one did, or was refused */
} client;

/* These give a message that the caller releases. */
json_t *client_send_text(client *c, const char *request);
/* Takes over `request`. */
json_t *client_send(client *c, json_t *request);
/* NULL if no news has come in that time. */
json_t *client_receive(client *c, int milliseconds);

void client_free(client *c);

#endif
