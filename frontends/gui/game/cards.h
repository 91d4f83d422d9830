/* What comes and goes beside the board: the analysis, the review, comments and other lines. */
#ifndef DAMA_GUI_CARDS_H
#define DAMA_GUI_CARDS_H

#include "gui/board/theme.h"

/* Adds them to the window's `ui`. Borrows `t`. */
void cards_init(GtkBuilder *ui, const theme *t);
void cards_show(GtkBuilder *ui, const json_t *view);

#endif
