/* TCP connections. Each function that returns a descriptor gives -1 on failure, and says why. */
#ifndef DAMA_PROTOCOLS_NETWORK_H
#define DAMA_PROTOCOLS_NETWORK_H

#include "channel.h"

typedef struct endpoint {
    char host[256];
    unsigned port;
} endpoint;

/* Reads PORT, HOST:PORT or [IPv6]:PORT. The host is 127.0.0.1 unless one is given. */
bool endpoint_read(const char *text, endpoint *where, dama_error *err);
dama_text endpoint_write(const endpoint *where);

/* A port of 0 is replaced by the free one that the system chose. */
int network_listen(endpoint *where, dama_error *err);
int network_accept(int listener, wait_limit limit, dama_error *err);
int network_connect(const endpoint *where, wait_limit limit, dama_error *err);

#endif
