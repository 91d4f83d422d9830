/* Lays out the game: a panel beside the board where there is room, and otherwise one column. */
#ifndef DAMA_GUI_STAGE_H
#define DAMA_GUI_STAGE_H

#include "gui/common/ui.h"

/* Takes over the layout of the window's "stage". Each child's style classes name the piles that it
 * is in: "left" or "right" when wide; "column", or during a review "review-column", when narrow. */
void stage_init(GtkBuilder *ui);

#endif
