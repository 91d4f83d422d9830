/* The dialogs. Later versions of GTK and libadwaita prefer other classes for them all. */
#ifndef DAMA_GUI_DIALOGS_H
#define DAMA_GUI_DIALOGS_H

#include <gtk/gtk.h>

/* Calls `confirmed` if the player agrees to leave a game that could not be saved. Modal. */
void dialog_confirm_leaving(GtkWindow *parent, void (*confirmed)(void *context), void *context);

/* Calls `chosen` if the player picks a file: to save in if a `name` is suggested, or else to open.
 * Modal. */
void dialog_choose_file(GtkWindow *parent, const char *name,
                        void (*chosen)(void *context, const char *path), void *context);

void dialog_about(GtkWindow *parent);

#endif
