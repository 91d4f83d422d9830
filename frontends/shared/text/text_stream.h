/* A stream that writes to memory. Unlike open_memstream(), it never drops a byte in silence. */
#ifndef DAMA_FRONTENDS_TEXT_STREAM_H
#define DAMA_FRONTENDS_TEXT_STREAM_H

#include <stdbool.h>
#include <stdio.h>

typedef struct text_stream {
    FILE *out;
    char *text;
    size_t length, capacity;
    bool incomplete;
} text_stream;

/* `s` must stay where it is until it is closed. NULL if memory runs out. */
FILE *text_stream_open(text_stream *s);
/* Returns all that was written, which the caller frees. NULL if memory ran out at any point. */
char *text_stream_close(text_stream *s);

#endif
