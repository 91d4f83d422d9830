/* Strings of any length. dama_text is only for what has a known bound, such as a FEN or a move.
 *
 * libdama tells its caller when memory runs out, so there these give NULL. Under frontends/ they
 * end the program instead, as GLib does, and need no checking. */
#ifndef DAMA_SUPPORT_STRBUF_H
#define DAMA_SUPPORT_STRBUF_H

#include <dama/base.h>

#include <stdarg.h>

/* Start from { 0 }, and end with strbuf_take() or strbuf_free(). */
typedef struct strbuf {
    char *text; /* NULL until something is added */
    size_t length, capacity;
    bool failed; /* memory ran out, and something is missing */
} strbuf;

void strbuf_add(strbuf *buffer, const char *bytes, size_t size);
void strbuf_addf(strbuf *buffer, const char *format, ...) DAMA_PRINTF(2, 3);
void strbuf_vaddf(strbuf *buffer, const char *format, va_list arguments) DAMA_PRINTF(2, 0);
/* Never NULL. Valid until the buffer next changes. */
const char *strbuf_text(const strbuf *buffer);
/* Gives the text to the caller to free, and leaves the buffer empty. */
char *strbuf_take(strbuf *buffer);
void strbuf_free(strbuf *buffer);

/* sprintf() into a string that the caller frees. */
char *strf(const char *format, ...) DAMA_PRINTF(1, 2);

/* The length of the character at `text` if a terminal would act on it, and otherwise 0. That
 * includes those that turn the direction of text round. */
size_t control_length(const char *text);
/* A copy that is safe to show, which the caller frees: control characters and invalid UTF-8 become
 * U+FFFD. Line breaks and tabs stay if `line_break` is '\n', and become spaces if it is ' '.
 * NULL gives "". */
char *printable(const char *text, char line_break);
/* Adds the same, for text that may hold a NUL besides the one after its `size` bytes. */
void strbuf_add_printable(strbuf *buffer, const char *text, size_t size, char line_break);

#endif
