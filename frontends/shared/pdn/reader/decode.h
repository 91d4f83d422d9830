/* Bytes in any encoding to UTF-8 with \n for line ends and no NULs. */
#ifndef DAMA_PDN_DECODE_H
#define DAMA_PDN_DECODE_H

#include "codepage.h"

#include <dama/base.h>

#include <iconv.h>

enum {
    DECODE_GROWTH = 4 /* no byte turns into more than this many */
};

typedef enum text_form {
    TEXT_BYTES,
    TEXT_UTF16LE,
    TEXT_UTF16BE
} text_form;

typedef struct decoder {
    text_form form;
    const char *page; /* the code page in use, or NULL for UTF-8 */
    bool guessing;    /* then each line that is valid UTF-8 is read as that */
    iconv_t from_page;
    page_evidence evidence;
    bool after_return, has_returns;
    int error; /* an errno, if letters were lost since their code page could not be opened */
} decoder;

/* widths[i] is how many bytes of the file text[i] stands for, which leads back to them. */
typedef struct decoded {
    char *text;
    uint8_t *widths;
    size_t length;
} decoded;

/* `encoding` is borrowed, and NULL to guess. Release with decoder_close() either way. */
bool decoder_open(decoder *d, const char *encoding, dama_error *err);
void decoder_close(decoder *d);

/* Looks at the first bytes of a file. Returns the length of its byte order mark. */
size_t decoder_start(decoder *d, const char *bytes, size_t size);

/* Appends to `out`, and returns how many bytes it used. Unless these are the `last`, it may leave
 * an unfinished line for the next call, though never all of a thousand bytes. */
size_t decode(decoder *d, const char *bytes, size_t size, bool last, decoded *out);

/* The name that iconv has for the text so far. */
const char *decoder_encoding(const decoder *d);

#endif
