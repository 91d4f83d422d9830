/* The shapes on the board. Each is drawn about the origin, for a square whose side is 1. */
#ifndef DAMA_GUI_ARTWORK_H
#define DAMA_GUI_ARTWORK_H

#include "geometry.h"
#include "theme.h"

#define PIECE_RADIUS 0.385

typedef struct piece {
    bool black, king;
} piece;

/* From the `side` and `king` of a cell or the like. */
piece piece_of(const json_t *holder);

void artwork_piece(cairo_t *cr, const GdkRGBA *colours, piece p);
/* A piece off the board, in a square of `size` pixels. A rim shows it up on any background. */
void artwork_token(cairo_t *cr, const GdkRGBA *colours, piece p, point centre, double size);
/* The token for piece_of() its subject. */
painter artwork_paint_token;

/* Marks, which differ in shape as well as in colour. */
void artwork_landing(cairo_t *cr, const GdkRGBA *colours);
void artwork_stop(cairo_t *cr, const GdkRGBA *colours);
void artwork_must_capture(cairo_t *cr, const GdkRGBA *colours);
void artwork_cause(cairo_t *cr, const GdkRGBA *colours);
void artwork_victim(cairo_t *cr, const GdkRGBA *colours);
/* Parts a piece in a column from the next, even one of its own colour. */
void artwork_rim(cairo_t *cr, const GdkRGBA *colours);
/* On the rim of a king that is under another piece. */
void artwork_buried_king(cairo_t *cr, const GdkRGBA *colours);

/* The colour of a `shade` of the view. */
GdkRGBA artwork_shade(const GdkRGBA *colours, int shade);
/* Frames a cell of `board`. */
void artwork_highlight(cairo_t *cr, GdkRGBA ink, const json_t *board);
/* The board's tiles, lines and points, with the origin at its top left. */
void artwork_ground(cairo_t *cr, const GdkRGBA *colours, const json_t *board);

/* The board's `shapes` and `arrow`, with the origin at the board's top left. */
void artwork_arrows(cairo_t *cr, const GdkRGBA *colours, const json_t *board);

#endif
