/* The scripts' key bindings, as GTK shortcuts and as a list for the player. */
#ifndef DAMA_GUI_KEYS_H
#define DAMA_GUI_KEYS_H

#include "pages/page.h"

/* Refills `shortcuts` with those that activate the window's actions. Returns a line for each key
 * that has no such name, which the caller frees. */
char *keys_bind(GListStore *shortcuts, client *c);

void keys_open_page(const pages *all);

#endif
