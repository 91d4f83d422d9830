/* Between a file's bytes and the text that the PDN reader takes. */
#ifndef DAMA_FILES_ENCODING_H
#define DAMA_FILES_ENCODING_H

#include "shared/pdn/source.h"

#include "support/strbuf.h"

#include <glib.h>
#include <stdio.h>

/* A stream, read as UTF-8. The first five fields tell of what has been read so far. */
typedef struct decoder {
    char *encoding; /* as iconv names it */
    bool guessed;   /* it is a code page that was detected, for those lines which are not UTF-8 */
    bool lossy;     /* some bytes meant nothing in it */
    int error;      /* an errno, if the stream ended too soon */
    line_ends ends;

    FILE *in;
    bool by_line; /* nothing has said what the encoding is */
    GIConv converter;
    size_t unit; /* the bytes of a line feed */
    char *raw;
    size_t next, end; /* what is still to be decoded of `raw` */
    size_t run;       /* how much of that is known to go the same way, */
    bool run_is_utf8; /* and which */
    uint64_t bytes_used, text_given;
} decoder;

/* Borrows `in`, which is NULL for no bytes. A byte order mark overrides `encoding`, which is NULL
 * to have it detected. Fails if iconv does not know it. Release with decoder_close() either way. */
bool decoder_open(decoder *d, FILE *in, const char *encoding, dama_error *err);
void decoder_close(decoder *d);
pdn_input decoder_input(decoder *d);
/* Reads on to an offset in the text, and gives the offset in the stream that it stands for. The
 * text on the way is added to `passed`, unless that is NULL. */
uint64_t decoder_seek(decoder *d, uint64_t text_offset, strbuf *passed);

/* UTF-8 `text`, with numbers such as &#350; for the characters that `encoding` lacks, and for those
 * beyond ASCII that are not in `only`, unless that is NULL. The caller frees it. */
char *encoding_escape(const char *text, const char *encoding, const char *only);
/* The bytes for the middle of a file, with no byte order mark. NULL if it lacks a character. */
GString *encoding_convert(const char *text, const char *encoding, const char *line_end);

#endif
