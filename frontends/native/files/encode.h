/* Writing PDN in the encoding of the file that it goes into. */
#ifndef DAMA_PDN_ENCODE_H
#define DAMA_PDN_ENCODE_H

#include <stdbool.h>
#include <stdio.h>

typedef struct pdn_spelling {
    const char *encoding;
    bool returns; /* lines end in CR LF */
    bool only_ascii;
} pdn_spelling;

/* Writes UTF-8 `text`. A character that cannot be spelled is written as its number.
 * False if iconv lacks the encoding. */
bool pdn_encode(FILE *out, const char *text, pdn_spelling spelling);

#endif
