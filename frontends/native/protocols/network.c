#include "network.h"

#include <errno.h>
#include <fcntl.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <stdio.h>

GNetworkAddress *network_address(const char *address, dama_error *err)
{
    const char *colon = strrchr(address, ':'), *digits = colon ? colon + 1 : address;
    g_autofree char *host =
        colon ? g_strndup(address, (size_t)(colon - address)) : g_strdup("127.0.0.1");
    guint64 port = 0;
    GSocketConnectable *where = NULL;
    if (*host && g_ascii_string_to_unsigned(digits, 10, 0, G_MAXUINT16, &port, NULL))
        where = g_network_address_parse(host, (guint16)port, NULL);
    if (!where)
        dama_fail(err, "'%s' is not PORT or HOST:PORT, with a port up to 65535", address);
    return G_NETWORK_ADDRESS(where);
}

/* With no limit it listens at the address, and with one it connects to it. */
static bool attach(GSocket *socket, GSocketAddress *address, const wait_limit *limit,
                   GError **error)
{
    g_socket_set_blocking(socket, FALSE);
    g_socket_set_listen_backlog(socket, SOMAXCONN); /* after a restart, all come back at once */
    if (!limit)
        return g_socket_bind(socket, address, TRUE, error) && g_socket_listen(socket, error);
    if (g_socket_connect(socket, address, NULL, error))
        return true;
    if ((*error)->code != G_IO_ERROR_PENDING)
        return false;
    g_clear_error(error);
    if (await_descriptor(g_socket_get_fd(socket), POLLOUT, *limit) == ARRIVED)
        return g_socket_check_connect_result(socket, error);
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_TIMED_OUT, "there was no answer");
    return false;
}

/* Many engines know no IPv6. */
static int ipv4_first(const void *a, const void *b, void *unused)
{
    (void)unused;
    return (int)g_inet_address_get_native_size(G_INET_ADDRESS(a)) -
           (int)g_inet_address_get_native_size(G_INET_ADDRESS(b));
}

/* Tries to attach() to each of the host's addresses in turn. */
static GSocket *open_socket(const char *address, const wait_limit *limit, dama_error *err)
{
    g_autoptr(GNetworkAddress) where = network_address(address, err);
    if (!where)
        return NULL;
    g_autoptr(GError) error = NULL;
    g_autoptr(GResolver) resolver = g_resolver_get_default();
    g_autolist(GInetAddress) hosts = g_list_sort_with_data(
        g_resolver_lookup_by_name(resolver, g_network_address_get_hostname(where), NULL, &error),
        ipv4_first, NULL);

    for (const GList *host = hosts; host; host = host->next) {
        g_clear_error(&error);
        g_autoptr(GSocketAddress) place =
            g_inet_socket_address_new(host->data, g_network_address_get_port(where));
        g_autoptr(GSocket) socket =
            g_socket_new(g_socket_address_get_family(place), G_SOCKET_TYPE_STREAM,
                         G_SOCKET_PROTOCOL_TCP, &error);
        if (socket && attach(socket, place, limit, &error))
            return g_steal_pointer(&socket);
    }
    dama_fail(err, "cannot %s %s:%u: %s", limit ? "connect to" : "listen on",
              g_network_address_get_hostname(where), g_network_address_get_port(where),
              error->message);
    return NULL;
}

GSocket *network_listen_quietly(const char *address, dama_error *err)
{
    return open_socket(address, NULL, err);
}

GSocket *network_listen(const char *address, dama_error *err)
{
    GSocket *listener = network_listen_quietly(address, err);
    g_autoptr(GSocketAddress) bound = listener ? g_socket_get_local_address(listener, NULL) : NULL;
    if (bound) {
        g_autofree char *name = g_socket_connectable_to_string(G_SOCKET_CONNECTABLE(bound));
        fprintf(stderr, "dama: listening on %s\n", name);
    }
    return listener;
}

/* A move must leave at once, and a machine that is switched off must be noticed in the end. */
static bool take_over(channel *c, GSocket *connection, framing marks, dama_error *err)
{
    g_socket_set_option(connection, IPPROTO_TCP, TCP_NODELAY, 1, NULL);
    g_socket_set_keepalive(connection, TRUE);
    int descriptor = fcntl(g_socket_get_fd(connection), F_DUPFD_CLOEXEC, 0);
    if (descriptor < 0)
        return dama_fail(err, "cannot keep a connection: %s", g_strerror(errno));
    *c = channel_open(descriptor, descriptor, marks);
    return true;
}

bool network_accept(channel *c, GSocket *listener, framing marks, wait_limit limit, dama_error *err)
{
    g_autoptr(GError) error = NULL;
    while (!error && await_descriptor(g_socket_get_fd(listener), POLLIN, limit) == ARRIVED) {
        g_autoptr(GSocket) connection = g_socket_accept(listener, NULL, &error);
        if (connection)
            return take_over(c, connection, marks, err);
        if (error->code == G_IO_ERROR_WOULD_BLOCK)
            g_clear_error(&error);
    }
    return dama_fail(err, "%s", error ? error->message : "nothing connected");
}

bool network_connect(channel *c, const char *address, framing marks, wait_limit limit,
                     dama_error *err)
{
    g_autoptr(GSocket) connection = open_socket(address, &limit, err);
    return connection && take_over(c, connection, marks, err);
}
