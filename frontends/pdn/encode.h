/* Writing PDN in the encoding of the file that it goes into. */
#ifndef DAMA_PDN_ENCODE_H
#define DAMA_PDN_ENCODE_H

#include <stdbool.h>
#include <stdio.h>

/* Writes UTF-8 `text` in `encoding`, with CR LF for its line ends if `returns` is set. A character
 * that the encoding lacks is written as its number. False if iconv lacks the encoding. */
bool pdn_encode(FILE *out, const char *text, const char *encoding, bool returns);

#endif
