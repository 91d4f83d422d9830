/* The window: it owns the controller, and shows the game or one other page at a time. */
#ifndef DAMA_GUI_WINDOW_H
#define DAMA_GUI_WINDOW_H

#include "game/game_view.h"

typedef struct window window;
typedef struct files files;

/* Opens the window and starts a game in it. Borrows `l`. On failure returns NULL and says why. */
window *window_open(launch *l, dama_error *err);
void window_free(window *w);

GtkWindow *window_toplevel(const window *w);
controller *window_controller(const window *w);
game_view *window_game_view(const window *w);
files *window_files(const window *w);
const palette *window_palette(const window *w);
/* Cancelled when the window closes. */
GCancellable *window_closing(const window *w);

/* Shows the game as it now stands. Needed after every change made through the controller. */
void window_refresh(window *w);
/* Starts another game, after asking if that would lose this one. */
void window_start(window *w, const choices *next);

/* A passing remark, shown at the next refresh; and an error in a script. */
void window_say(window *w, const char *text);
void window_complain(const window *w, const char *text);
/* Any other trouble. */
void window_warn(const window *w, const char *text);
void window_dismiss_warning(const window *w);

/* Shows `page` in place of the game, until window_show_game() destroys it. */
void window_open_page(window *w, GtkWidget *page);
void window_show_game(window *w);

#endif
