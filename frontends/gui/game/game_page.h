/* The page on which the game is played. It shows the view, and sends the taps on its board. */
#ifndef DAMA_GUI_GAME_PAGE_H
#define DAMA_GUI_GAME_PAGE_H

#include "gui/board/theme.h"

typedef struct game_page game_page;

/* Takes charge of the widgets in the window's `ui`. Borrows all three. */
game_page *game_page_new(GtkBuilder *ui, client *c, const theme *t);
void game_page_free(game_page *page);

void game_page_hear(game_page *page, const json_t *event);
/* From the next game_page_show() until the player or the game moves on, says why something was not
 * done. NULL stops saying it. */
void game_page_refuse(game_page *page, const char *clause);
/* Shows the client's view. */
void game_page_show(game_page *page);

#endif
