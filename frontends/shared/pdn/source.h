/* A window that slides over a text. It always shows enough for the longest game allowed, so that
 * all who read from it can take it for an ordinary string. */
#ifndef DAMA_PDN_SOURCE_H
#define DAMA_PDN_SOURCE_H

#include <dama/base.h>

/* Where a text comes from. `read` puts up to `room` bytes in `text`, and returns how many, or 0 at
 * the end. They are whole characters of valid UTF-8, with \n for line ends and no NUL. */
typedef struct pdn_input {
    size_t (*read)(void *context, char *text, size_t room);
    void *context;
} pdn_input;

enum {
    NUL_STAND_IN = 0x1a /* another control character, which does not end a string */
};

/* What a text has shown of its line ends so far. Start from { 0 }. */
typedef struct line_ends {
    const char *style; /* "\r\n", "\r", or NULL if it has had no carriage return */
    bool after_return;
} line_ends;

/* Makes every line end in the next piece of a text \n, in place. Returns the new length. */
size_t line_ends_unify(line_ends *ends, char *text, size_t length);

typedef struct pdn_source {
    pdn_input input;
    char *window;
    size_t length, capacity;
    bool complete; /* the window reaches the end of the text */

    const char *next; /* the reader's place in the window, */
    size_t line;      /* its line, */
    uint64_t offset;  /* and how much of the text is before it */
} pdn_source;

/* Release either with source_close(). */
pdn_source source_of_input(pdn_input input);
/* Takes a copy, which may have any line ends. */
pdn_source source_of_text(const char *text, size_t length);
void source_close(pdn_source *s);

/* Shows all that is needed beyond `next`. Other pointers into the window become invalid. */
void source_fill(pdn_source *s);

/* Moves `next` forward. */
void source_skip_to(pdn_source *s, const char *place);

/* The line of a place at or beyond `next`. */
size_t source_line_of(const pdn_source *s, const char *place);

#endif
