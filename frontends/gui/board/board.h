/* A board that can be tapped, dragged on and walked with the keyboard, and that animates moves.
 * It reports what was done to which square, and knows no rules. */
#ifndef DAMA_GUI_BOARD_H
#define DAMA_GUI_BOARD_H

#include "motion.h"
#include "palette.h"

typedef struct board_listener {
    void *context;
    void (*tapped)(void *context, int cell);
    bool (*may_drag)(void *context, int cell);
    void (*dropped)(void *context, int from, int to);
    /* These may be NULL. */
    bool (*backed_out)(void *context); /* returns whether there was anything to back out of */
    void (*came_to_rest)(void *context);
} board_listener;

G_DECLARE_FINAL_TYPE(GuiBoard, gui_board, GUI, BOARD, GtkWidget)

/* Must be called before the board is shown. */
void gui_board_listen(GuiBoard *self, board_listener listener);
/* So must this, and again whenever either has changed. Borrows both. */
void gui_board_lay_out(GuiBoard *self, const palette *colours, const dama_topology *topology);

/* The scene appears once any motion has ended. */
void gui_board_show(GuiBoard *self, const scene *s);

/* Takes no time if the system has animation turned off. */
void gui_board_animate(GuiBoard *self, const motion *m);
bool gui_board_is_moving(GuiBoard *self);
/* Cuts short any motion, and lets go of a piece that is being dragged. */
void gui_board_settle(GuiBoard *self);

/* How much of such a space the squares would cover. */
GtkRequisition gui_board_fit(GuiBoard *self, int width, int height);

#endif
