/* Whole messages to and from another program, however their bytes are split or joined. */
#ifndef DAMA_PROTOCOLS_CHANNEL_H
#define DAMA_PROTOCOLS_CHANNEL_H

#include <dama/base.h>

#include <glib.h>

/* When to give up waiting. */
typedef struct wait_limit {
    double deadline;                   /* by clock_now(): 0 only looks, and HUGE_VAL is never */
    bool (*interrupted)(void *unused); /* optional */
} wait_limit;

typedef enum arrival {
    ARRIVED,
    TIMED_OUT,
    INTERRUPTED,
    CLOSED,
    CUT_SHORT, /* a message was begun and never finished */
    OVERSIZED  /* the rest of that message is skipped */
} arrival;

/* How a protocol marks off its messages. */
typedef struct framing {
    char terminator;
    size_t longest;
    double longest_pause; /* in seconds, in the middle of a message */
} framing;

/* { 0 } is a closed channel. */
typedef struct channel {
    framing framing;
    int in, out;
    GString *unread;
    char *message;
    double last_heard; /* 0 until the first byte */
    bool skipping, ended;
} channel;

/* Takes over both descriptors, which may be the same. */
channel channel_open(int in, int out, framing marks);
void channel_close(channel *c);

static inline bool channel_is_open(const channel *c)
{
    return c->unread != NULL;
}

/* For ARRIVED and CUT_SHORT, `c->message` is the caller's to change until the next call.
 * For all but ARRIVED, `err` gets a clause whose subject is the other program. */
arrival channel_receive(channel *c, wait_limit limit, dama_error *err);

/* Adds the terminator. Fails if the other program has gone or does not read.
 * The process must be ignoring SIGPIPE. */
bool channel_send(channel *c, const char *message, dama_error *err);

/* Waits for one of poll()'s `events`. Gives ARRIVED, TIMED_OUT or INTERRUPTED. */
arrival await_descriptor(int descriptor, short events, wait_limit limit);

/* The start of what another program sent, made safe to show, with "..." if there is more. */
typedef struct excerpt {
    char text[120 + sizeof "..."];
} excerpt;

excerpt excerpt_of(const char *text);

#endif
