/* TCP connections. An address is PORT, HOST:PORT or [IPv6]:PORT, and its host is 127.0.0.1 unless
 * one is given. On failure each function says why. */
#ifndef DAMA_PROTOCOLS_NETWORK_H
#define DAMA_PROTOCOLS_NETWORK_H

#include "channel.h"

#include <gio/gio.h>

/* The caller releases these three results with g_object_unref(). NULL on failure. */
GNetworkAddress *network_address(const char *address, dama_error *err);
/* For port 0 the system chooses a free one. */
GSocket *network_listen_quietly(const char *address, dama_error *err);
/* The same, and says on standard error where it listens. */
GSocket *network_listen(const char *address, dama_error *err);

/* These two open `c`. */
bool network_accept(channel *c, GSocket *listener, framing marks, wait_limit limit,
                    dama_error *err);
bool network_connect(channel *c, const char *address, framing marks, wait_limit limit,
                     dama_error *err);

#endif
