#define _GNU_SOURCE /* fopencookie() */

#include "text_stream.h"

#include "support/array.h"

#include <string.h>

static ssize_t append(void *context, const char *bytes, size_t size)
{
    text_stream *s = context;
    if (ARRAY_RESERVE(s->text, s->capacity, s->length + size + 1)) {
        memcpy(s->text + s->length, bytes, size);
        s->length += size;
        s->text[s->length] = '\0';
    } else {
        s->incomplete = true;
    }
    return (ssize_t)size;
}

FILE *text_stream_open(text_stream *s)
{
    *s = (text_stream){ .out = fopencookie(s, "w", (cookie_io_functions_t){ .write = append }) };
    return s->out;
}

char *text_stream_close(text_stream *s)
{
    if (!s->out)
        return NULL;
    bool closed = fclose(s->out) == 0;
    append(s, "", 0); /* in case nothing was written */
    if (closed && !s->incomplete)
        return s->text;
    free(s->text);
    return NULL;
}
