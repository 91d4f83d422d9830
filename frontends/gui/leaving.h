/* Leaving the game, which is only asked about if it could not be saved. */
#ifndef DAMA_GUI_LEAVING_H
#define DAMA_GUI_LEAVING_H

#include "window.h"

/* Calls `leave`, now or once the player has agreed. */
void leave_game(window *w, void (*leave)(void *context), void *context);
/* For the window's "close-request". */
gboolean leave_window(window *w);
/* Without asking. */
void leave_window_now(window *w);

#endif
