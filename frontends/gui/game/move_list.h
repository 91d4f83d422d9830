/* The moves of the line in view, as a table or a ribbon. Clicking one goes to it. */
#ifndef DAMA_GUI_MOVE_LIST_H
#define DAMA_GUI_MOVE_LIST_H

#include "gui/common/ui.h"

typedef struct move_list move_list;

/* Fills `scroller`, as a table if it is vertical. */
move_list *move_list_new(GtkScrolledWindow *scroller, GtkOrientation orientation);
void move_list_free(move_list *list);

void move_list_show(move_list *list, const json_t *view);

#endif
