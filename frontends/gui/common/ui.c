#include "ui.h"

GtkBuilder *ui_load(GtkBuilder *ui, const char *name)
{
    g_autofree char *path = g_strdup_printf(RESOURCE_ROOT "/%s.ui", name);
    g_autoptr(GError) error = NULL;
    if (!gtk_builder_add_from_resource(ui, path, &error))
        g_error("%s", error->message);
    return ui;
}

json_t *ui_load_json(const char *name)
{
    g_autofree char *path = g_strdup_printf(RESOURCE_ROOT "/%s.json", name);
    g_autoptr(GBytes) bytes = g_resources_lookup_data(path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
    return json_loads(g_bytes_get_data(bytes, NULL), 0, NULL);
}

void *ui_get(GtkBuilder *ui, const char *id)
{
    GObject *object = gtk_builder_get_object(ui, id);
    g_assert(object);
    return object;
}

void ui_show(GtkBuilder *ui, const char *id, bool shown)
{
    gtk_widget_set_visible(ui_get(ui, id), shown);
}

void ui_set_text(GtkBuilder *ui, const char *id, const char *text)
{
    gtk_label_set_text(ui_get(ui, id), text);
    ui_show(ui, id, *text != '\0');
}

void ui_set_sentence(GtkBuilder *ui, const char *id, const char *clause)
{
    g_autofree char *sentence = ui_sentence(clause);
    ui_set_text(ui, id, sentence);
}

void ui_set_class(void *widget, const char *name, bool on)
{
    if (on)
        gtk_widget_add_css_class(widget, name);
    else
        gtk_widget_remove_css_class(widget, name);
}

void ui_name(void *widget, const char *name)
{
    gtk_accessible_update_property(widget, GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

void ui_set_menu(GtkMenuButton *button, json_t *choices, const char *action)
{
    if (json_equal(choices, g_object_get_data(G_OBJECT(button), "choices")))
        return; /* or it would close if it were open */
    g_autoptr(GMenu) menu = g_menu_new();
    for (size_t i = 0; i < json_array_size(choices); i++) {
        const json_t *choice = json_array_get(choices, i);
        g_autofree char *title = ui_sentence(field_text(choice, "title"));
        g_autoptr(GString) label = g_string_new(title);
        g_string_replace(label, "_", "__", 0); /* or it would be taken for a mnemonic */
        g_autoptr(GMenuItem) item = g_menu_item_new(label->str, NULL);
        g_menu_item_set_action_and_target(item, action, "s", field_text(choice, "name"));
        g_menu_append_item(menu, item);
    }
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
    ui_keep(button, "choices", choices);
}

void ui_keep(void *object, const char *key, json_t *value)
{
    g_object_set_data_full(object, key, json_incref(value), (GDestroyNotify)json_decref);
}

char *ui_sentence(const char *clause)
{
    const char *rest = *clause ? g_utf8_next_char(clause) : clause;
    if (g_regex_match_simple("^(.\\d|\\S*[./]\\w)", clause, 0, 0))
        return g_strdup(clause);

    g_autofree char *capital = g_utf8_strup(clause, rest - clause);
    return g_strconcat(capital, rest, NULL);
}
