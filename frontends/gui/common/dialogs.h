/* Questions for the player, each in a modal window over the one that holds `parent`. */
#ifndef DAMA_GUI_DIALOGS_H
#define DAMA_GUI_DIALOGS_H

#include "client.h"

#include <adwaita.h>

/* A question whose answers send requests, but for `cancel`. Add them, then present it. */
AdwMessageDialog *dialog_new(void *parent, client *c, const char *heading, const char *body,
                             const char *cancel);
/* Takes over `request`. */
void dialog_add_answer(AdwMessageDialog *dialog, const char *id, const char *label,
                       json_t *request);
/* Adds the only answer, which loses something, and presents the question. Takes over `request`. */
void dialog_confirm(AdwMessageDialog *dialog, const char *label, json_t *request);

/* The key of the window's data that has the URI of the folder in which a chooser starts. */
#define LAST_FOLDER "folder"
/* Makes that the folder that holds `file`. */
void dialog_remember_folder(void *parent, GFile *file);

/* Shows one of data/choosers.ui. The URI that is chosen goes to an action of `parent`. */
void dialog_choose_file(void *parent, const char *id, const char *action);

#endif
