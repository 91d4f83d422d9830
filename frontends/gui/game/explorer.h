/* The explorer's card, and the bar that steps through a file's games. */
#ifndef DAMA_GUI_EXPLORER_H
#define DAMA_GUI_EXPLORER_H

#include "gui/board/theme.h"

/* Borrows `t` for as long as `ui` lives. */
void explorer_show(GtkBuilder *ui, const theme *t, const json_t *view);

#endif
