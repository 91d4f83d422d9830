/* The pages that open over the game. The setup is never reloaded while one is open. */
#ifndef DAMA_GUI_PAGES_H
#define DAMA_GUI_PAGES_H

#include "gui/window.h"
#include "native/store/catalogue.h"

void page_open_new_game(window *w);
void page_open_editor(window *w);
void page_open_rules(window *w);
void page_open_shortcuts(window *w);
/* Borrows `games` until the page is left. */
void page_open_games(window *w, const catalogue *games);

/* For all those: opens `content` under a header bar with a way back. `button`, which may be NULL,
 * goes at the end of the bar. */
void page_open(window *w, const char *title, GtkWidget *content, GtkWidget *button);
/* The titles of the setup's variants. The caller owns the result. */
GListModel *page_list_variants(const controller *c, unsigned *current);

#endif
