/* A move's mark, and the numbered annotations, such as $2 and $16, as a book prints them. */
#ifndef DAMA_TREE_GLYPHS_H
#define DAMA_TREE_GLYPHS_H

#include "tree.h"

/* Its own, or else the one that a glyph stands for. Empty for none. */
const char *node_mark(const node *n);
/* In place of either. False unless `mark` is empty, or one of the six that have a glyph. */
bool node_set_mark(node *n, const char *mark);

/* The sign for a glyph, or its text if it has none. NULL if it is the move's mark, or no glyph. */
const char *glyph_sign(const node *n, const note *glyph);

#endif
