/* The card for writing in a game: marks, comments, and the pens that draw on the board. */
#ifndef DAMA_GUI_NOTES_H
#define DAMA_GUI_NOTES_H

#include "gui/common/client.h"
#include "gui/common/ui.h"

/* Borrows `c`. */
void notes_card_init(GtkBuilder *ui, client *c);
void notes_card_show(GtkBuilder *ui, const json_t *view);

#endif
