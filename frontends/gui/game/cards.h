/* What lies round the board: the players' strips, the analysis, the review and the notes. */
#ifndef DAMA_GUI_CARDS_H
#define DAMA_GUI_CARDS_H

#include "gui/board/theme.h"

/* Borrows `t`. */
void cards_init(GtkBuilder *ui, const theme *t);
void cards_show(GtkBuilder *ui, const json_t *view);

#endif
