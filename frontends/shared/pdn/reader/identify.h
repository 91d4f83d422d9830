/* Which variant a game is of. */
#ifndef DAMA_PDN_IDENTIFY_H
#define DAMA_PDN_IDENTIFY_H

#include "replay.h"

#include <dama/private/setup.h>

/* By the Variant and GameType tags. NULL if they name none that is installed. */
const dama_variant *variant_by_tags(const dama_setup *setup, const scan *game);

/* By the Variant tag alone, which may describe it: "American/English". */
const dama_variant *variant_described(const dama_setup *setup, const scan *game);

/* The Variant tag, if the game looks as Dama writes one. Then the variant is not to be guessed. */
const written_tag *variant_demanded(const scan *game);

typedef struct suspect {
    const dama_variant *variant;
    long scores[2]; /* for games written in numbers, and in letters */
    bool tried;
} suspect;

/* What a file's games have shown so far. Start from { 0 }, and release with guesser_free(). */
typedef struct guesser {
    suspect *suspects;
    size_t count;
} guesser;

/* Leaves `r` with the likeliest variant under which the game is legal, or else with the one under
 * which it gets furthest. False if memory runs out. */
bool guess_variant(guesser *g, const dama_setup *setup, const scan *game, replay *r);
void guesser_free(guesser *g);

#endif
