/* The empty board: its squares and their names. */
#ifndef DAMA_GUI_GROUND_H
#define DAMA_GUI_GROUND_H

#include "geometry.h"
#include "theme.h"

/* The caller owns the results. */
GskRenderNode *ground_squares(const json_t *board, const geometry *g, const GdkRGBA *colours);
GskRenderNode *ground_names(const json_t *board, const geometry *g, const GdkRGBA *colours,
                            PangoContext *text);

#endif
