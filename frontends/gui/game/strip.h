/* The strip beside a player's edge of the board: who it is, what they have taken, their clock. */
#ifndef DAMA_GUI_STRIP_H
#define DAMA_GUI_STRIP_H

#include "gui/board/theme.h"

/* Fills `holder`. Borrows `t`; the caller owns the result. */
GtkBuilder *strip_new(AdwBin *holder, const theme *t);
/* One of the view's `strips`. */
void strip_show(GtkBuilder *ui, json_t *strip);

#endif
