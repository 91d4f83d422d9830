/* Questions for the player, each in a modal window over the one that holds `parent`. */
#ifndef DAMA_GUI_DIALOGS_H
#define DAMA_GUI_DIALOGS_H

#include "client.h"

#include <adwaita.h>

/* A question whose answers send requests, but for `cancel`. Add them, then present it. */
AdwMessageDialog *dialog_new(void *parent, client *c, const char *heading, const char *body,
                             const char *cancel);
/* Takes over `requests`, a list, which are sent until one is refused. */
void dialog_add_answer(AdwMessageDialog *dialog, const char *id, const char *label,
                       json_t *requests);
/* Adds the only answer, which loses something, and presents the question. Takes over `request`. */
void dialog_confirm(AdwMessageDialog *dialog, const char *label, json_t *request);

/* Asks for a game file that exists, or a folder. Calls `chosen` unless the player cancels, and
 * keeps `parent` alive until then. */
void dialog_choose_file(void *parent, const char *title, GtkFileChooserAction kind,
                        void (*chosen)(void *context, GFile *file), void *context);

#endif
