/* The inside of the board, shared by its files. */
#ifndef DAMA_GUI_BOARD_INSIDE_H
#define DAMA_GUI_BOARD_INSIDE_H

#include "board.h"
#include "diagram.h"

typedef enum grip {
    GRIP_NONE,
    GRIP_PRESSED, /* it is a tap unless the pointer goes on to move */
    GRIP_DRAGGING
} grip;

struct _GuiBoard {
    GtkWidget parent_instance;
    board_listener listener;
    const dama_topology *topology;
    scene scene;

    GuiDiagram *diagram;
    /* Unseen buttons, which take the focus and stand for the squares to a screen reader. */
    GtkWidget *squares[DAMA_MAX_CELLS];
    int cursor;

    AdwAnimation *animation;
    motion motion;

    grip grip;
    int gripped;
    point pointer;
};

/* board.c */
geometry board_geometry(GuiBoard *self);
void board_redraw(GuiBoard *self);

/* pointer.c */
void board_add_gestures(GuiBoard *self);

/* keyboard.c */
void board_add_keys(GuiBoard *self);
/* The cursor is drawn only for someone who is using the keyboard. */
gboolean board_move_cursor(GuiBoard *self, int cell, bool by_keyboard);

#endif
