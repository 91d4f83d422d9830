/* Where the games of a match start. */
#ifndef DAMA_MATCH_OPENING_H
#define DAMA_MATCH_OPENING_H

#include "terms.h"

/* A new game, the same for both of a pair: the next of the terms' openings, or else a generated
 * one. NULL if memory runs out. */
dama_game *opening_for(const match_terms *terms, size_t number);

/* These add to the terms' openings: a position, or each line of a file, be it a FEN or moves from
 * the start. "-" is standard input. Release them with openings_free(), even after a failure. */
bool openings_add_fen(match_terms *terms, const char *fen, dama_error *err);
bool openings_add_file(match_terms *terms, const char *path, dama_error *err);
void openings_free(opening_list *list);

#endif
