/* A widget that draws a `board` of the view, and takes no input. */
#ifndef DAMA_GUI_DIAGRAM_H
#define DAMA_GUI_DIAGRAM_H

#include "theme.h"

G_DECLARE_FINAL_TYPE(GuiDiagram, gui_diagram, GUI, DIAGRAM, GtkWidget)

/* Borrows `t`. Give it a board before it is drawn. */
GuiDiagram *gui_diagram_new(const theme *t);

/* These keep a reference. A frame is the last board with other pieces and marks, and is quicker. */
void gui_diagram_show(GuiDiagram *self, json_t *board);
void gui_diagram_show_frame(GuiDiagram *self, json_t *frame);

#endif
