/* The moves of the game, as buttons that go back to them. */
#ifndef DAMA_GUI_MOVE_LIST_H
#define DAMA_GUI_MOVE_LIST_H

#include "controller/controller.h"

#include <gtk/gtk.h>

typedef struct move_list move_list;

/* Fills `scroller`, which owns the result, with a table or with a single line. */
move_list *move_list_new(GtkScrolledWindow *scroller, GtkOrientation orientation);

/* Needed before showing a game that is not the one shown last. */
void move_list_clear(move_list *list);
void move_list_show(move_list *list, const controller *c);

#endif
