/* A handicap: the computer starts so many men short, or the player does if the number is negative.
 */
#ifndef DAMA_SESSION_ODDS_H
#define DAMA_SESSION_ODDS_H

#include <dama/variant.h>

#include <jansson.h>

/* Reads `given`, a number or its text, unless that is NULL. Each side must keep a man. */
bool odds_read(int *odds, const dama_variant *variant, const json_t *given, dama_error *err);
/* The variant's start at those odds. */
dama_position odds_start(const dama_variant *variant, dama_side player, int odds);
/* Those to offer, each with `name` and `title`; `chosen` is among them if the variant allows it. */
json_t *odds_view(const dama_variant *variant, int chosen);

#endif
