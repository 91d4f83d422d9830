#define _GNU_SOURCE /* for accept4() */
#include "network.h"

#include "support/text.h"

#include <errno.h>
#include <netdb.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

#define LOOPBACK "127.0.0.1"

bool endpoint_read(const char *text, endpoint *where, dama_error *err)
{
    const char *colon = strrchr(text, ':');
    const char *host = colon ? text : LOOPBACK, *port = colon ? colon + 1 : text;
    size_t length = colon ? (size_t)(colon - text) : strlen(LOOPBACK);
    if (length >= 2 && host[0] == '[' && host[length - 1] == ']') {
        host++;
        length -= 2;
    }

    unsigned long number = strtoul(port, NULL, 10);
    if (!length || length >= sizeof where->host || !*port || port[strspn(port, "0123456789")] ||
        number > UINT16_MAX)
        return dama_fail(err, "'%s' is not PORT or HOST:PORT, with a port up to 65535", text);
    snprintf(where->host, sizeof where->host, "%.*s", (int)length, host);
    where->port = (unsigned)number;
    return true;
}

dama_text endpoint_write(const endpoint *where)
{
    return strchr(where->host, ':') ? text_of("[%s]:%u", where->host, where->port)
                                    : text_of("%s:%u", where->host, where->port);
}

static bool switch_on(int descriptor, int level, int option)
{
    return setsockopt(descriptor, level, option, &(int){ 1 }, sizeof(int)) == 0;
}

/* A move must leave at once, and a machine that is switched off must be noticed in the end. */
static int tuned(int connection)
{
    switch_on(connection, IPPROTO_TCP, TCP_NODELAY);
    switch_on(connection, SOL_SOCKET, SO_KEEPALIVE);
    return connection;
}

/* Puts a new socket to use. Returns 0, or the errno that says why not. */
typedef int socket_use(int descriptor, const struct addrinfo *address, wait_limit limit);

static int use_to_listen(int descriptor, const struct addrinfo *address, wait_limit limit)
{
    (void)limit;
    bool listening = switch_on(descriptor, SOL_SOCKET, SO_REUSEADDR) &&
                     bind(descriptor, address->ai_addr, address->ai_addrlen) == 0 &&
                     listen(descriptor, 1) == 0;
    return listening ? 0 : errno;
}

static int use_to_connect(int descriptor, const struct addrinfo *address, wait_limit limit)
{
    if (connect(descriptor, address->ai_addr, address->ai_addrlen) != 0 && errno != EINPROGRESS)
        return errno;
    arrival a = await_descriptor(descriptor, POLLOUT, limit);
    if (a != ARRIVED)
        return a == TIMED_OUT ? ETIMEDOUT : EINTR;

    int problem = 0;
    socklen_t size = sizeof problem;
    return getsockopt(descriptor, SOL_SOCKET, SO_ERROR, &problem, &size) == 0 ? problem : errno;
}

/* Tries each of the host's addresses in turn. */
static int open_socket(const endpoint *where, socket_use *use, const char *purpose,
                       wait_limit limit, dama_error *err)
{
    struct addrinfo wanted = { .ai_socktype = SOCK_STREAM, .ai_flags = AI_NUMERICSERV };
    struct addrinfo *found = NULL;
    int lookup = getaddrinfo(where->host, text_of("%u", where->port).text, &wanted, &found);
    int descriptor = -1, problem = 0;

    for (const struct addrinfo *a = found; a && descriptor < 0; a = a->ai_next) {
        descriptor = socket(a->ai_family, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
        problem = descriptor < 0 ? errno : use(descriptor, a, limit);
        if (descriptor >= 0 && problem) {
            close(descriptor);
            descriptor = -1;
        }
    }
    if (found)
        freeaddrinfo(found);
    if (descriptor < 0)
        dama_fail(err, "cannot %s %s: %s", purpose, endpoint_write(where).text,
                  lookup ? gai_strerror(lookup) : strerror(problem));
    return descriptor;
}

int network_listen(endpoint *where, dama_error *err)
{
    int listener = open_socket(where, use_to_listen, "listen on", (wait_limit){ 0 }, err);
    union {
        struct sockaddr_in6 v6;
        struct sockaddr_in v4;
        struct sockaddr any;
    } bound = { 0 };
    socklen_t size = sizeof bound;
    if (listener >= 0 && getsockname(listener, &bound.any, &size) == 0)
        where->port =
            ntohs(bound.any.sa_family == AF_INET ? bound.v4.sin_port : bound.v6.sin6_port);
    return listener;
}

int network_accept(int listener, wait_limit limit, dama_error *err)
{
    while (await_descriptor(listener, POLLIN, limit) == ARRIVED) {
        int connection = accept4(listener, NULL, NULL, SOCK_CLOEXEC | SOCK_NONBLOCK);
        if (connection >= 0)
            return tuned(connection);
        if (errno != EAGAIN && errno != ECONNABORTED && errno != EINTR) {
            dama_fail(err, "cannot accept a connection: %s", strerror(errno));
            return -1;
        }
    }
    dama_fail(err, "nothing connected");
    return -1;
}

int network_connect(const endpoint *where, wait_limit limit, dama_error *err)
{
    int connection = open_socket(where, use_to_connect, "connect to", limit, err);
    return connection < 0 ? -1 : tuned(connection);
}
