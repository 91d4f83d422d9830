/* Reading a text in a test. What these keep lasts until the next call. */
#ifndef DAMA_TESTS_PDN_READING_H
#define DAMA_TESTS_PDN_READING_H

#include "support/testing.h"

#include "shared/pdn/read.h"
#include "shared/pdn/write.h"

/* The shipped setup is used if `options` has none. */
pdn_reader *reader_of(const void *bytes, size_t size, pdn_options options);

/* The first game. `variant` may be NULL. */
const pdn_entry *read_one(const char *variant, const char *text);

/* Each game as its number of plies, with a '!' after one that is not legal: "2 0! 31". */
dama_text outline_of(const char *variant, const char *text);

/* The record's moves as they are written, on one line and without the final " *". */
dama_text moves_of(const game_tree *record);

/* The whole of a file, up to the size of a text. Returns its length. */
size_t contents_of(const char *path, dama_text *contents);

void finish_reading(void);

#endif
