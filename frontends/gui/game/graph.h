/* How the game stood after each move, with the marked moves as dots. A click goes to a move. */
#ifndef DAMA_GUI_GRAPH_H
#define DAMA_GUI_GRAPH_H

#include "controller/controller.h"
#include "gui/board/palette.h"

/* Draws the controller's review in `area` from now on. Borrows the rest. */
void graph_attach(GtkDrawingArea *area, const controller *c, const palette *colours);

#endif
