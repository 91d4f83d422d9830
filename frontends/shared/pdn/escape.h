/* Any text as the inside of a tag or a comment, and back.
 *
 * PDN cannot spell a closing brace in a comment, nor safely a line break in a tag. So whatever
 * could end the text early, pass for a tag or control a terminal is written as its number, &#125;,
 * which is harmless to programs that do not know the convention. */
#ifndef DAMA_PDN_ESCAPE_H
#define DAMA_PDN_ESCAPE_H

#include <stdio.h>

typedef enum pdn_quoting {
    PDN_IN_TAG,
    PDN_IN_COMMENT,
    PDN_AS_READ /* text that is PDN already, and only needs to lose its control characters */
} pdn_quoting;

/* Returns the column after the text, which starts at `column`. */
size_t pdn_escape(FILE *out, const char *text, size_t length, pdn_quoting quoting, size_t column);

/* The caller frees the result. NULL if memory runs out. */
char *pdn_unescape(const char *text, size_t length, pdn_quoting quoting);

#endif
