#include "support/strbuf.h"

#include <errno.h>
#include <libintl.h>
#include <stdio.h>
#include <string.h>

#define GAP "[...]"

static bool continues_character(char byte)
{
    return (byte & 0xc0) == 0x80;
}

/* A message tends to start with a place and end with the cause, so its middle is what goes. */
static void shorten(dama_error *reason, const char *format, va_list arguments)
{
    size_t head = (sizeof reason->message - sizeof GAP) / 2;
    strbuf whole = { 0 };
    strbuf_vaddf(&whole, format, arguments);
    const char *tail = whole.failed ? "" : whole.text + whole.length - head;

    for (int i = 0; i < 3; i++) {
        head -= continues_character(reason->message[head]);
        tail += continues_character(*tail);
    }
    stpcpy(stpcpy(reason->message + head, GAP), tail);
    strbuf_free(&whole);
}

bool dama_fail(dama_error *err, const char *format, ...)
{
    if (!err)
        return false;

    /* Formatted aside, so that the old message can be one of the arguments. */
    dama_error reason;
    int cause = errno;
    va_list arguments, again;
    va_start(arguments, format);
    va_copy(again, arguments);
    /* It stays English unless the program has bound the catalogues that come with Dama. */
    format = dgettext("dama", format);
    int length = vsnprintf(reason.message, sizeof reason.message, format, arguments);
    if (length >= (int)sizeof reason.message)
        shorten(&reason, format, again);
    va_end(again);
    va_end(arguments);
    *err = reason;
    errno = cause;
    return false;
}
