/* A widget that draws a scene, and takes no input. */
#ifndef DAMA_GUI_DIAGRAM_H
#define DAMA_GUI_DIAGRAM_H

#include "palette.h"
#include "scene.h"

G_DECLARE_FINAL_TYPE(GuiDiagram, gui_diagram, GUI, DIAGRAM, GtkWidget)

/* Borrows both, and takes them not to change. */
GuiDiagram *gui_diagram_new(const palette *colours, const dama_topology *topology);

void gui_diagram_show(GuiDiagram *self, const scene *s);

#endif
