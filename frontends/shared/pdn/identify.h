/* Which variant a game is of: by its tags, or else by its board and its moves. */
#ifndef DAMA_PDN_IDENTIFY_H
#define DAMA_PDN_IDENTIFY_H

#include "replay.h"

#include <dama/private/setup.h>

/* The Variant tag, or else a GameType that has a name in place of its number. NULL if neither. */
const written_tag *variant_tag(const scan *game);
/* By that tag alone, which may describe it: "American/English". NULL if it names none. */
const dama_variant *variant_described(const dama_setup *setup, const scan *game);
bool names_unknown_variant(const dama_setup *setup, const scan *game);

/* By the Variant and GameType tags, or NULL. If they say that it is one that is not installed, sets
 * `*refusal` to the reason, which the caller frees. */
const dama_variant *variant_by_tags(const dama_setup *setup, const scan *game, char **refusal);

/* What a file's games have shown so far. Start from { 0 }, and release with guesser_free(). */
typedef struct guesser {
    struct candidate *candidates;
    size_t count;
    const dama_variant **also_fit;
    size_t also_fit_count;
} guesser;

/* Leaves `r` with the likeliest variant under which the game is legal, or else with the one under
 * which it gets furthest. */
void guess_variant(guesser *g, const dama_setup *setup, const scan *game, replay *r);
/* After that, for a legal game: fills in the variants that are as good a guess. */
void guess_others(guesser *g, const dama_setup *setup, replay *r);
void guesser_free(guesser *g);

#endif
