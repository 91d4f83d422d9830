/* What the window remembers between runs, in gui.ini. */
#ifndef DAMA_GUI_SETTINGS_H
#define DAMA_GUI_SETTINGS_H

#include "board/theme.h"

/* Sizes `window` and makes the theme's choices. Returns the fields of `new` that were kept,
 * which the caller owns. What is missing or damaged is passed over. */
json_t *settings_load(GtkWindow *window, theme *t);
/* `next` has the fields of `new`. A failure is printed. */
void settings_save(GtkWindow *window, const theme *t, const json_t *next);

#endif
