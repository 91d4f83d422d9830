/* What dama pdn says of a game, and of a whole file. */
#ifndef DAMA_TOOLS_RECORDS_TALLY_H
#define DAMA_TOOLS_RECORDS_TALLY_H

#include "shared/pdn/read.h"

enum {
    MOST_VARIANTS_NAMED = 32
};

typedef struct variant_count {
    const dama_variant *variant;
    bool guessed;
    size_t games;
} variant_count;

typedef struct tally {
    size_t games, bad, plies;
    variant_count variants[MOST_VARIANTS_NAMED];
} tally;

void tally_add(tally *sum, const pdn_entry *entry);
bool tally_has_guesses(const tally *sum);
/* `page` is the code page that was guessed, or NULL. */
void tally_print(FILE *out, const char *path, const tally *sum, const char *page);

void print_entry_as_json(const char *file, const pdn_entry *entry);

#endif
