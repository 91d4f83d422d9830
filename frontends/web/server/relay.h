/* Passing what two players say to all in their room, over WebSockets. docs/web.md has the
 * messages and the limits. */
#ifndef DAMA_WEB_RELAY_H
#define DAMA_WEB_RELAY_H

#include <libsoup/soup.h>

typedef struct relay {
    char *folder;      /* of the rooms' files */
    GHashTable *rooms; /* by id, those that someone is in */
} relay;

/* A SoupServerWebsocketCallback for a relay. */
void relay_welcome(SoupServer *server, SoupServerMessage *request, const char *path,
                   SoupWebsocketConnection *connection, void *context);

#endif
