/* The shapes on the board. Each is drawn about the origin, for a square whose side is 1. */
#ifndef DAMA_GUI_ARTWORK_H
#define DAMA_GUI_ARTWORK_H

#include "geometry.h"
#include "palette.h"

#include "controller/editing.h"

void artwork_piece(cairo_t *cr, const GdkRGBA *colours, piece p);
/* A piece off the board, in a square of `size` pixels. A rim shows it up on any background. */
void artwork_token(cairo_t *cr, const GdkRGBA *colours, piece p, point centre, double size);

/* Marks, which differ in shape as well as in colour. */
void artwork_landing(cairo_t *cr, const GdkRGBA *colours);
void artwork_stop(cairo_t *cr, const GdkRGBA *colours);
void artwork_must_capture(cairo_t *cr, const GdkRGBA *colours);
void artwork_victim(cairo_t *cr, const GdkRGBA *colours);

/* This one is in pixels. The route has at least one leg. */
void artwork_arrow(cairo_t *cr, const GdkRGBA *colours, const geometry *g, const dama_route *route);

#endif
