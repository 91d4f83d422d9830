/* Small things that every part of the window needs. */
#ifndef DAMA_GUI_UI_H
#define DAMA_GUI_UI_H

#include <dama/private/level.h>
#include <dama/variant.h>

#include <adwaita.h>

#define FRONTEND_NAME "gui" /* as bindings know it */
#define RESOURCE_ROOT "/org/dama/Dama"

/* Builds data/NAME.ui. The caller owns the result. */
GtkBuilder *ui_load(const char *name);
/* The object with that id, which must exist. */
void *ui_get(GtkBuilder *builder, const char *id);
/* Zeroed memory that is freed along with `owner`, a GObject that has no other. */
void *ui_attach(void *owner, size_t size);

void ui_set_class(GtkWidget *widget, const char *name, bool on);
/* Hides the label if `text` is empty. */
void ui_set_text(GtkLabel *label, const char *text);
/* Tells screen readers what to call the widget. */
void ui_name(void *widget, const char *name);

/* Valid UTF-8 with a capital first letter, unless it starts with the name of a square. */
dama_text ui_sentence(const char *text);
dama_text ui_variant_title(const dama_variant *variant);
dama_text ui_level_title(const dama_level *level);
dama_text ui_level_description(const dama_level *level);

#endif
