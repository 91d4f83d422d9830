#include "channel.h"

#include "support/clock.h"

#include <errno.h>
#include <limits.h>
#include <math.h>
#include <poll.h>
#include <unistd.h>

enum {
    MILLISECONDS_BETWEEN_LOOKS = 50, /* for an interruption */
    SECONDS_TO_SEND = 10
};

channel channel_open(int in, int out, framing marks)
{
    return (channel){ marks, in, out, g_string_new(NULL) };
}

void channel_close(channel *c)
{
    if (!channel_is_open(c))
        return;
    close(c->in);
    if (c->out != c->in)
        close(c->out);
    g_string_free(c->unread, TRUE);
    g_free(c->message);
    *c = (channel){ 0 };
}

arrival await_descriptor(int descriptor, short events, wait_limit limit)
{
    struct pollfd watched = { .fd = descriptor, .events = events };
    while (!limit.interrupted || !limit.interrupted(NULL)) {
        double left = fmax(ceil(1000 * (limit.deadline - clock_now())), 0);
        if (poll(&watched, 1, (int)fmin(left, MILLISECONDS_BETWEEN_LOOKS)) > 0)
            return ARRIVED;
        if (left == 0)
            return TIMED_OUT;
    }
    return INTERRUPTED;
}

static void fill(channel *c)
{
    char bytes[4096];
    ssize_t count = read(c->in, bytes, sizeof bytes);
    if (count > 0) {
        g_string_append_len(c->unread, bytes, count);
        c->last_heard = clock_now();
    } else {
        c->ended = count == 0 || (errno != EINTR && errno != EAGAIN);
    }
}

/* Makes `length` unread bytes the message, and drops the terminator if one follows. */
static void take(channel *c, size_t length)
{
    g_free(c->message);
    c->message = g_strndup(c->unread->str, length);
    g_string_erase(c->unread, 0, (gssize)MIN(length + 1, c->unread->len));
}

/* Takes the next message that is whole, or the start of one that is too long. */
static bool take_next(channel *c, arrival *a)
{
    for (;;) {
        const char *end = memchr(c->unread->str, c->framing.terminator, c->unread->len);
        size_t length = end ? (size_t)(end - c->unread->str) : c->unread->len;
        bool was_skipping = c->skipping;
        *a = length > c->framing.longest ? OVERSIZED : ARRIVED;
        if (!end && *a == ARRIVED)
            return false;
        c->skipping = !end;
        take(c, length);
        if (!was_skipping)
            return true;
    }
}

static arrival receive(channel *c, wait_limit limit)
{
    arrival a;
    for (bool has_looked = false; !take_next(c, &a); has_looked = true) {
        bool is_begun = c->unread->len && !c->skipping;
        double stalled = is_begun ? c->last_heard + c->framing.longest_pause : HUGE_VAL;
        if (is_begun && (c->ended || (has_looked && clock_now() >= stalled))) {
            take(c, c->unread->len);
            return CUT_SHORT;
        }
        if (c->ended || (has_looked && clock_now() >= limit.deadline))
            return c->ended ? CLOSED : TIMED_OUT;

        wait_limit sooner = { fmin(limit.deadline, stalled), limit.interrupted };
        a = await_descriptor(c->in, POLLIN, sooner);
        if (a == INTERRUPTED)
            return a;
        if (a == ARRIVED)
            fill(c);
    }
    return a;
}

arrival channel_receive(channel *c, wait_limit limit, dama_error *err)
{
    arrival a = receive(c, limit);
    if (a == CUT_SHORT)
        dama_fail(err, "stopped in the middle of a message: '%s'", excerpt_of(c->message).text);
    else if (a == OVERSIZED)
        dama_fail(err, "sent a message of more than %zu bytes", c->framing.longest);
    else if (a != ARRIVED)
        dama_fail(err, a == CLOSED ? "has gone away" : "did not answer in time");
    return a;
}

/* In pieces so small that a descriptor which is ready takes them without blocking. */
static bool write_all(int out, const char *bytes, size_t count, dama_error *err)
{
    wait_limit limit = { clock_now() + SECONDS_TO_SEND };
    while (count) {
        if (await_descriptor(out, POLLOUT, limit) != ARRIVED)
            return dama_fail(err, "has stopped reading");
        ssize_t written = write(out, bytes, count < _POSIX_PIPE_BUF ? count : _POSIX_PIPE_BUF);
        if (written < 0 && errno != EINTR && errno != EAGAIN)
            return dama_fail(err, "has gone away");
        if (written > 0) {
            bytes += written;
            count -= (size_t)written;
        }
    }
    return true;
}

/* The terminator goes in the same write, since some programs take each read for a message. */
bool channel_send(channel *c, const char *message, dama_error *err)
{
    size_t length = strlen(message);
    g_autofree char *bytes = g_strdup(message);
    bytes[length] = c->framing.terminator;
    return write_all(c->out, bytes, length + 1, err);
}

excerpt excerpt_of(const char *text)
{
    excerpt e = { "" };
    size_t length = 0;
    for (; *text && length < sizeof e.text - sizeof "..."; text++)
        e.text[length++] = (char)(g_ascii_isprint(*text) ? *text : '?');
    g_strlcat(e.text, *text ? "..." : "", sizeof e.text);
    return e;
}
