/* What lies round the board: the players' strips, the analysis, the review and the notes. */
#ifndef DAMA_GUI_CARDS_H
#define DAMA_GUI_CARDS_H

#include "gui/board/theme.h"

/* Fills `holder` with a strip. Borrows `t`; the caller owns the result. */
GtkBuilder *strip_new(AdwBin *holder, const theme *t);
void strip_show(GtkBuilder *ui, json_t *strip);

/* Adds the others to the window's `ui`. Borrows `t`. */
void cards_init(GtkBuilder *ui, const theme *t);
void cards_show(GtkBuilder *ui, const json_t *view);

#endif
