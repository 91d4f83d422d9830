/* The whole game set as in a book: paragraphs of moves, comments and variations. */
#ifndef DAMA_SESSION_NOTATION_H
#define DAMA_SESSION_NOTATION_H

#include "reviewing.h"

/* The answer to the query "notation". The caller releases it. */
json_t *notation_view(const cursor *c, const reviewing *r);

/* Adds `annotated` to the view, and the `edition`, which changes whenever that answer does. Every
 * message has a view, so this takes one pass over the tree and writes no move. */
void notation_describe(json_t *view, const cursor *c, const reviewing *r);

#endif
