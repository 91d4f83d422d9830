#include "ui.h"

#include "shared/text/i18n.h"

#include "support/text.h"

GtkBuilder *ui_load(const char *name)
{
    return gtk_builder_new_from_resource(text_of(RESOURCE_ROOT "/%s.ui", name).text);
}

void *ui_get(GtkBuilder *builder, const char *id)
{
    GObject *object = gtk_builder_get_object(builder, id);
    g_assert(object);
    return object;
}

void *ui_attach(void *owner, size_t size)
{
    void *memory = g_malloc0(size);
    g_object_set_data_full(owner, "attachment", memory, g_free);
    return memory;
}

void ui_set_class(GtkWidget *widget, const char *name, bool on)
{
    if (on)
        gtk_widget_add_css_class(widget, name);
    else
        gtk_widget_remove_css_class(widget, name);
}

void ui_set_text(GtkLabel *label, const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    gtk_label_set_text(label, valid);
    gtk_widget_set_visible(GTK_WIDGET(label), *text != '\0');
}

void ui_name(void *widget, const char *name)
{
    gtk_accessible_update_property(widget, GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

dama_text ui_sentence(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    const char *rest = *valid ? g_utf8_next_char(valid) : valid;
    if (g_ascii_isdigit(*rest))
        return text_of("%s", valid);

    g_autofree char *capital = g_utf8_strup(valid, rest - valid);
    return text_of("%s%s", capital, rest);
}

dama_text ui_variant_title(const dama_variant *variant)
{
    return ui_sentence(dama_variant_help(variant, i18n_language())->title);
}

dama_text ui_level_title(const dama_level *level)
{
    return ui_sentence(_(level->name));
}

dama_text ui_level_description(const dama_level *level)
{
    /* For an empty string, gettext would give the catalogue's header. */
    return ui_sentence(*level->description ? _(level->description) : "");
}
