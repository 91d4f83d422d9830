/* The empty board: its squares and their names. */
#ifndef DAMA_GUI_GROUND_H
#define DAMA_GUI_GROUND_H

#include "geometry.h"
#include "palette.h"

GskRoundedRect ground_outline(const geometry *g);

/* The names are left out if `text` is NULL. The caller owns the result. */
GskRenderNode *ground_render(const geometry *g, const GdkRGBA *colours, PangoContext *text);

#endif
