#include "channel.h"

#include "support/clock.h"
#include "support/text.h"

#include <errno.h>
#include <limits.h>
#include <math.h>
#include <poll.h>
#include <stdlib.h>
#include <unistd.h>

enum {
    MILLISECONDS_BETWEEN_LOOKS = 50, /* for an interruption */
    SECONDS_TO_SEND = 10,
    EXCERPT_LENGTH = 120
};

static void close_both(int in, int out)
{
    close(in);
    if (out != in)
        close(out);
}

bool channel_open(channel *c, int in, int out, framing marks, dama_error *err)
{
    *c = (channel){ marks, in, out, .buffer = malloc(marks.longest + 1) };
    if (!c->buffer)
        close_both(in, out);
    return c->buffer || dama_fail(err, "out of memory");
}

void channel_close(channel *c)
{
    if (channel_is_open(c))
        close_both(c->in, c->out);
    free(c->buffer);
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

/* The next message that is wholly in the buffer, or NULL. */
static char *take_message(channel *c)
{
    for (;;) {
        char *message = c->buffer + c->start;
        char *terminator = memchr(message, c->framing.terminator, c->end - c->start);
        if (!terminator)
            return NULL;
        *terminator = '\0';
        c->start = (size_t)(terminator - c->buffer) + 1;
        if (!c->skipping)
            return message;
        c->skipping = false;
    }
}

static void make_room(channel *c)
{
    c->end = c->skipping ? 0 : c->end - c->start;
    memmove(c->buffer, c->buffer + c->start, c->end);
    c->start = 0;
}

static void fill(channel *c)
{
    ssize_t count = read(c->in, c->buffer + c->end, c->framing.longest + 1 - c->end);
    if (count > 0) {
        c->end += (size_t)count;
        c->last_heard = clock_now();
    } else {
        c->ended = count == 0 || (errno != EINTR && errno != EAGAIN);
    }
}

static arrival take_fragment(channel *c, char **message)
{
    c->buffer[c->end] = '\0';
    c->start = c->end;
    *message = c->buffer;
    return CUT_SHORT;
}

static arrival receive(channel *c, wait_limit limit, char **message)
{
    for (bool has_looked = false; !(*message = take_message(c)); has_looked = true) {
        make_room(c);
        if (c->end > c->framing.longest) {
            c->skipping = true;
            return OVERSIZED;
        }
        if (c->ended)
            return c->end ? take_fragment(c, message) : CLOSED;
        if (has_looked && clock_now() >= limit.deadline)
            return TIMED_OUT;

        double stalled = c->end ? c->last_heard + c->framing.longest_pause : HUGE_VAL;
        arrival a = await_descriptor(
            c->in, POLLIN, (wait_limit){ fmin(limit.deadline, stalled), limit.interrupted });
        if (a != ARRIVED)
            return a == TIMED_OUT && clock_now() >= stalled ? take_fragment(c, message) : a;
        fill(c);
    }
    return ARRIVED;
}

arrival channel_receive(channel *c, wait_limit limit, char **message, dama_error *err)
{
    arrival a = receive(c, limit, message);
    switch (a) {
    case ARRIVED:
        break;
    case TIMED_OUT:
        dama_fail(err, "did not answer in time");
        break;
    case INTERRUPTED:
        dama_fail(err, "was interrupted");
        break;
    case CLOSED:
        dama_fail(err, "has gone away");
        break;
    case CUT_SHORT:
        dama_fail(err, "stopped in the middle of a message: '%s'", excerpt_of(c->buffer).text);
        break;
    case OVERSIZED:
        dama_fail(err, "sent a message of more than %zu bytes", c->framing.longest);
        break;
    }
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
    char *bytes = strdup(message);
    if (!bytes)
        return dama_fail(err, "could not be written to: out of memory");
    bytes[length] = c->framing.terminator;
    bool sent = write_all(c->out, bytes, length + 1, err);
    free(bytes);
    return sent;
}

dama_text excerpt_of(const char *text)
{
    dama_text excerpt =
        text_of("%.*s%s", EXCERPT_LENGTH, text, strlen(text) > EXCERPT_LENGTH ? "..." : "");
    for (char *c = excerpt.text; *c; c++)
        if (*c < ' ' || *c > '~')
            *c = '?';
    return excerpt;
}
