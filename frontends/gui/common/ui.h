/* Small things that every part of the window needs. */
#ifndef DAMA_GUI_UI_H
#define DAMA_GUI_UI_H

#include "shared/text/i18n.h"
#include "shared/text/json.h"

#include <adwaita.h>

#define FRONTEND_NAME "gui" /* as bindings know it */
#define RESOURCE_ROOT "/org/dama/Dama"

/* Builds data/NAME.ui, beside whatever `ui` has already. Returns `ui`. */
GtkBuilder *ui_load(GtkBuilder *ui, const char *name);
/* The contents of a JSON resource, which the caller owns. */
json_t *ui_load_json(const char *name);
/* The object with that id, which must exist. */
void *ui_get(GtkBuilder *ui, const char *id);

void ui_show(GtkBuilder *ui, const char *id, bool shown);
/* Hides the label if `text` is empty. */
void ui_set_text(GtkBuilder *ui, const char *id, const char *text);
/* The same, with a capital first letter. */
void ui_set_sentence(GtkBuilder *ui, const char *id, const char *clause);

void ui_set_class(void *widget, const char *name, bool on);
/* Tells screen readers what to call the widget. */
void ui_name(void *widget, const char *name);
/* An item for each choice's `title`, which activates `action` with its `name`. */
void ui_set_menu(GtkMenuButton *button, json_t *choices, const char *action);
/* Keeps a reference to `value` as the object's data. */
void ui_keep(void *object, const char *key, json_t *value);

/* With a capital first letter, unless it starts with a square or a path. The caller frees it. */
char *ui_sentence(const char *clause);

#endif
