/* Writing games in PDN 3.0, as UTF-8 with no control character but line breaks and tabs. */
#ifndef DAMA_PDN_WRITE_H
#define DAMA_PDN_WRITE_H

#include "read.h"
#include "result.h"

#include "support/strbuf.h"

/* Adds a game and a blank line. Reading it gives every move, note and tag, whatever they hold. */
void pdn_write(strbuf *out, const game_tree *tree);
/* The same as a string, which the caller frees. */
char *pdn_write_text(const game_tree *tree);

/* Adds text that stands between games, as comment lines. */
void pdn_write_preface(strbuf *out, pdn_span preface);
/* Adds a game that was read: one that is not legal as it stood, so that it is not lost. False if
 * only the start of it is known. */
bool pdn_write_entry(strbuf *out, const pdn_entry *entry);

#endif
