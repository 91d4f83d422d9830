/* The review's graph of White's chances, which can be clicked or dragged on to go to a move. */
#ifndef DAMA_GUI_GRAPH_H
#define DAMA_GUI_GRAPH_H

#include "gui/board/theme.h"

/* Makes `area` a picture of the view's `review`. Borrows `t`. */
void graph_init(GtkDrawingArea *area, const theme *t);

#endif
