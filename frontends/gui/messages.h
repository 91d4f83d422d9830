/* Passing remarks, shown as toasts, and errors, shown in a bar until they are dismissed. */
#ifndef DAMA_GUI_MESSAGES_H
#define DAMA_GUI_MESSAGES_H

#include <dama/base.h>

#include <adwaita.h>

typedef struct messages {
    AdwToastOverlay *overlay;
    AdwToast *toast; /* the one that is showing */
    guint expiry;
    dama_text unsaid;
    GtkRevealer *bar;
    GtkLabel *bar_title, *bar_text;
    GtkWidget *bar_reload;
} messages;

/* Release with messages_free(). */
void messages_init(messages *m, GtkBuilder *builder);
void messages_free(messages *m);

/* Remarks are saved up, and flushed as one toast that replaces the last. */
void messages_say(messages *m, const char *text);
void messages_flush(messages *m);

/* A complaint is about the scripts, and offers to reload them. */
void messages_complain(const messages *m, const char *title, const char *text);
void messages_warn(const messages *m, const char *text);
/* Leaves a complaint showing. */
void messages_dismiss_warning(const messages *m);
void messages_dismiss_complaint(const messages *m);

#endif
