/* Drawing a `board` of the view. */
#ifndef DAMA_GUI_DIAGRAM_H
#define DAMA_GUI_DIAGRAM_H

#include "theme.h"

typedef struct diagram diagram;

/* Renders the squares, pieces and marks once, for the widget's size and the theme as they are now,
 * so that a frame of animation only moves them about. */
diagram *diagram_new(GtkWidget *widget, const theme *t, const json_t *board);
void diagram_free(diagram *d);

/* `frame` is that board, or a copy with other pieces and marks. */
void diagram_draw(const diagram *d, GtkSnapshot *snapshot, const json_t *frame);

#endif
