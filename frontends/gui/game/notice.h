/* The card that says how the game stands, and turns into the banner for a result or an offer. */
#ifndef DAMA_GUI_NOTICE_H
#define DAMA_GUI_NOTICE_H

#include "controller/controller.h"

#include <gtk/gtk.h>

typedef struct notice {
    GtkWidget *card, *icon, *spinner, *sequels, *way_back, *resume, *answers;
    GtkLabel *title, *detail;
    /* For the owner to set and clear. Each may be empty. */
    dama_text refusal, hint, offer, resumable;
} notice;

void notice_init(notice *n, GtkBuilder *builder);
void notice_show(const notice *n, const controller *c);

#endif
