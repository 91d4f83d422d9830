/* A link to the web page says what to play after its #, which no server sees: the fields of a new
 * game, as in #variant=turkish&level=easy&fen=...; or a whole game as #game=, its PDN deflated, in
 * base64url; or under `dama web` a #room= with a friend elsewhere. */
#ifndef DAMA_SESSION_LINK_H
#define DAMA_SESSION_LINK_H

#include <dama/base.h>

#include <jansson.h>

/* What follows the #, if `text` is a link or only that end of one. Otherwise NULL. */
const char *link_fragment(const char *text);
/* Its fields as an object of texts, for the caller to release. */
json_t *link_fields(const char *fragment);
/* The PDN in the field `game`, for the caller to free. On failure returns NULL and says why. */
char *link_game(const char *code, dama_error *err);

#endif
