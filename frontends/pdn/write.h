/* Writing games in PDN 3.0. */
#ifndef DAMA_PDN_WRITE_H
#define DAMA_PDN_WRITE_H

#include <dama/game.h>

#include <stdio.h>

typedef struct pdn_tag {
    const char *name, *value;
} pdn_tag;

/* The result in the variant's style, or "*" while the game goes on. */
const char *pdn_result(const dama_variant *variant, dama_result result);

/* Writes `tags`, which end in a NULL name, then the tags that follow from the game, then its moves
 * up to the current ply. A tag with a NULL value is left out.
 * False if memory runs out; whether the writing worked is for the caller to ask of `out`. */
bool pdn_write(FILE *out, const dama_game *game, const pdn_tag *tags);

#endif
