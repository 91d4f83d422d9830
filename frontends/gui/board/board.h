/* A board that can be tapped, dragged on and walked with the keyboard, and that animates moves.
 * It reports what was done to which square, and knows no rules. */
#ifndef DAMA_GUI_BOARD_H
#define DAMA_GUI_BOARD_H

#include "geometry.h"
#include "theme.h"

typedef struct board_listener {
    void *context;
    void (*tapped)(void *context, const char *square);
    void (*dropped)(void *context, const char *from, const char *to);
    /* These may be NULL. */
    bool (*may_drag)(void *context, const char *square);
    bool (*backed_out)(void *context); /* returns whether there was anything to back out of */
    void (*came_to_rest)(void *context);
    void (*drew)(void *context, const char *shape); /* "red 32-28", or for a circle "red 32-32" */
} board_listener;

G_DECLARE_FINAL_TYPE(GuiBoard, gui_board, GUI, BOARD, GtkWidget)

/* Must be called first. Borrows `t`. With an empty listener it is only a picture. */
void gui_board_set_up(GuiBoard *self, const theme *t, board_listener listener);

/* Keeps a reference to `board`, whose pieces appear once any motion has ended. */
void gui_board_show(GuiBoard *self, json_t *board);

/* With a colour, such as "red", a tap or a drag draws, as the second button always does. With NULL
 * they move pieces. */
void gui_board_set_pen(GuiBoard *self, const char *ink);

/* Keeps a reference to `motion`. Takes no time if the system has animation turned off. */
void gui_board_animate(GuiBoard *self, json_t *motion);
bool gui_board_is_moving(GuiBoard *self);
/* Cuts short any motion, and lets go of a piece that is being dragged. */
void gui_board_settle(GuiBoard *self);

/* Where the squares would lie in such a space. */
geometry gui_board_fit(GuiBoard *self, int width, int height);

#endif
