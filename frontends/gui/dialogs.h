/* The two dialogs. Later versions of libadwaita prefer other classes for both. */
#ifndef DAMA_GUI_DIALOGS_H
#define DAMA_GUI_DIALOGS_H

#include <gtk/gtk.h>

/* Calls `confirmed` if the player agrees to leave the game. Modal. */
void dialog_confirm_leaving(GtkWindow *parent, void (*confirmed)(void *context), void *context);

void dialog_about(GtkWindow *parent);

#endif
