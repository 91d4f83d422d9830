/* Writing games in PDN 3.0, as UTF-8 with no control character but line breaks and tabs. */
#ifndef DAMA_PDN_WRITE_H
#define DAMA_PDN_WRITE_H

#include "read.h"

#include <stdio.h>

/* The result in the variant's style, or "*" while the game goes on. */
const char *pdn_result(const dama_variant *variant, dama_result result);

/* Writes a game and a blank line. Reading it gives the same record, whatever its texts hold.
 * False if memory runs out; whether the writing worked is for the caller to ask of `out`. */
bool pdn_write(FILE *out, const pdn_record *record);

/* The same as a string, which the caller frees. NULL if memory runs out. */
char *pdn_write_text(const pdn_record *record);

/* Writes text that stands between games, as comment lines. */
void pdn_write_preface(FILE *out, pdn_span preface);
/* Writes a game that was read: one that is not legal as it stood, so that it is not lost. False if
 * memory runs out, or only the start of it is known. */
bool pdn_write_entry(FILE *out, const pdn_entry *entry);

#endif
