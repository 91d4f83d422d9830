/* Passing remarks, shown as toasts, and errors, shown in a bar until they are dismissed. */
#ifndef DAMA_GUI_MESSAGES_H
#define DAMA_GUI_MESSAGES_H

#include "common/ui.h"

typedef struct messages {
    GtkBuilder *ui;
    GString *unsaid;
    unsigned flush, expiry;
} messages;

/* Borrows the window's `ui`. Release with messages_free(). */
void messages_init(messages *m, GtkBuilder *ui);
void messages_free(messages *m);

/* The remarks of one turn of the main loop make one toast, which replaces the last. */
void messages_say(messages *m, const char *text);

/* A complaint is about the scripts, and offers to reload them. The title may be empty. */
void messages_complain(const messages *m, const char *title, const char *text);
void messages_warn(const messages *m, const char *text);
/* Leaves a complaint showing. */
void messages_dismiss_warning(const messages *m);
void messages_dismiss_complaint(const messages *m);

#endif
