/* Any text as the inside of a tag or a comment, and back.
 *
 * PDN cannot spell a closing brace in a comment, nor safely a line break in a tag. So whatever
 * could end the text early, pass for a tag or control a terminal is written as its number, &#125;,
 * which is harmless to programs that do not know the convention. */
#ifndef DAMA_PDN_ESCAPE_H
#define DAMA_PDN_ESCAPE_H

#include "support/strbuf.h"

/* Starts a comment that holds what could not be read, and so may not stand among the moves. */
#define PDN_UNREAD "[%unread] "
/* Numbered from 1, it holds the name and value of a tag that PDN would not allow. */
#define PDN_SOURCE_TAG "SourceTag"

typedef enum pdn_quoting {
    PDN_IN_TAG,
    PDN_NAME_IN_TAG, /* before a colon and a value */
    PDN_IN_COMMENT,
    PDN_AS_READ /* text that is PDN already, and only needs to lose its control characters */
} pdn_quoting;

void pdn_escape(strbuf *out, const char *text, size_t length, pdn_quoting quoting);
/* Of a tag or a comment. The caller frees the result. */
char *pdn_unescape(const char *text, size_t length, pdn_quoting quoting);

#endif
