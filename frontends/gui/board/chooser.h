/* Choosing a variant: a popover with a search, and a small picture of each board, in groups. */
#ifndef DAMA_GUI_CHOOSER_H
#define DAMA_GUI_CHOOSER_H

#include "theme.h"

/* Makes it the button's popover. A choice activates "choose.variant", whose state marks the current
 * one. Borrows `c` and `t`. */
void chooser_attach(GtkMenuButton *button, client *c, const theme *t);

#endif
