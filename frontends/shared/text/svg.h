/* Diagrams as SVG, in greys that print well. */
#ifndef DAMA_TEXT_SVG_H
#define DAMA_TEXT_SVG_H

#include "support/strbuf.h"

#include <jansson.h>

/* Opens an <svg> element. `place` has its attributes of size, and the view is so many units. */
void svg_open(strbuf *out, const char *place, int width, int height);
/* One line of any text. `anchor` is "start" or "middle". */
void svg_text(strbuf *out, int x, int y, int size, const char *anchor, const char *text);

/* A whole <svg> element: a `board` of the view, with its arrows and circles, over a caption.
 * With NULL for `place` it has its natural size. The caller frees it. */
char *svg_diagram(const json_t *board, const char *caption, const char *place);

#endif
