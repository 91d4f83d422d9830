/* What dama pdn says of a game, and of a whole file. */
#ifndef DAMA_TOOLS_RECORDS_TALLY_H
#define DAMA_TOOLS_RECORDS_TALLY_H

#include "input.h"

typedef struct variant_count {
    const dama_variant *variant;
    bool guessed;
    char *unknown; /* as in pdn_entry */
    size_t games;
} variant_count;

/* Start from { 0 }, and release with tally_free(). */
typedef struct tally {
    size_t games, bad, plies;
    bool has_guesses;
    variant_count *variants;
    size_t count, capacity;
} tally;

void tally_add(tally *sum, const pdn_entry *entry);
void tally_free(tally *sum);
void tally_print(FILE *out, const tally *sum, const input *in);

void print_entry_as_json(const char *file, const pdn_entry *entry);

#endif
