/* What the player is told of a game that has been read. The caller frees a `char *`. */
#ifndef DAMA_PDN_DESCRIBE_H
#define DAMA_PDN_DESCRIBE_H

#include "read.h"

const char *pdn_variant_title(const pdn_entry *entry);
/* "12 moves". */
char *pdn_words_for_length(const pdn_entry *entry);
/* Both of those, or NULL unless there is an `entry`, and it is legal and unfinished. */
char *pdn_words_for_unfinished(const pdn_entry *entry);
/* A sentence on how the variant was guessed, or NULL if it was not. */
char *pdn_words_for_guess(const pdn_entry *entry);

#endif
