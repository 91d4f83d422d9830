/* The menus of variants and levels at the top of the window. */
#ifndef DAMA_GUI_CHOOSERS_H
#define DAMA_GUI_CHOOSERS_H

#include "controller/controller.h"

#include <gtk/gtk.h>

typedef struct choosers {
    GtkMenuButton *variant, *level;
    GtkLabel *variant_title, *level_title;
} choosers;

void choosers_init(choosers *ch, GtkBuilder *builder);
/* Lists what the setup now offers. */
void choosers_fill(const choosers *ch, const controller *c);
void choosers_show(const choosers *ch, const choices *chosen);

#endif
