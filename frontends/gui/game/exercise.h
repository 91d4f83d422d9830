/* An exercise's card: its heading takes the place of the seats, and its buttons that of Undo and
 * Hint. */
#ifndef DAMA_GUI_EXERCISE_H
#define DAMA_GUI_EXERCISE_H

#include "gui/common/ui.h"

/* `card` is NULL outside an exercise. */
void exercise_show(GtkBuilder *ui, const json_t *card);

#endif
