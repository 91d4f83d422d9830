/* Every line and comment that a game has been seen to hold, kept apart from the session. */
#ifndef DAMA_TESTS_LEDGER_H
#define DAMA_TESTS_LEDGER_H

#include <dama/setup.h>

#include <glib.h>
#include <jansson.h>

/* Start from { 0 }. An entry is the moves from the start, and perhaps a word said of the last. */
typedef struct ledger {
    GHashTable *entries;
    bool needs_autosave; /* more has been seen than the game began with, and an opening move */
} ledger;

void ledger_free(ledger *l);
/* Adds the line in view and its comment. A message about another game empties the ledger first. */
void ledger_read_message(ledger *l, const json_t *message);
/* Adds all of a game as it was opened. */
void ledger_read_game(ledger *l, const char *pdn, const dama_setup *setup);
/* An entry that the game lacks, for the caller to free, or NULL. `pdn` may be NULL. */
char *ledger_find_missing(const ledger *l, const char *pdn, const dama_setup *setup);

#endif
