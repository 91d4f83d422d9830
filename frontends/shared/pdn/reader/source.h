/* A window that slides over a file. It always shows enough for the longest game allowed, so that
 * all who read from it can take it for an ordinary string. */
#ifndef DAMA_PDN_SOURCE_H
#define DAMA_PDN_SOURCE_H

#include "decode.h"

#include <stdio.h>

typedef struct source {
    FILE *in;
    decoder decoder;
    char *raw; /* read, and not yet decoded */
    size_t raw_size;
    decoded window;
    bool complete; /* the window reaches the end of the file */
    int error;     /* an errno, if that end came too soon */

    const char *next; /* the reader's place in the window, */
    size_t line;      /* its line, */
    uint64_t offset;  /* and its place in the file */
} source;

/* Release with source_close() either way. */
bool source_open(source *s, FILE *in, const char *encoding, dama_error *err);
void source_close(source *s);

/* Shows all that is needed beyond `next`. Other pointers into the window become invalid. */
void source_fill(source *s);

/* Moves `next` forward. */
void source_skip_to(source *s, const char *place);

/* The line of a place at or beyond `next`. */
size_t source_line_of(const source *s, const char *place);

#endif
