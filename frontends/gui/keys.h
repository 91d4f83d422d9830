/* The scripts' key bindings as GTK shortcuts. */
#ifndef DAMA_GUI_KEYS_H
#define DAMA_GUI_KEYS_H

#include <dama/private/setup.h>

#include <gtk/gtk.h>

typedef struct keystroke {
    unsigned key;
    GdkModifierType modifiers;
} keystroke;

/* Whether the binding at `index` is the window's, names a key, and is the last to name that key,
 * which can be spelt in several ways. */
bool keys_in_force(const dama_setup *setup, size_t index, keystroke *stroke);

/* Shortcuts that activate the window's actions. Adds a line to `problems` for each bad key name. */
GtkEventController *keys_new(const dama_setup *setup, GString *problems);

#endif
