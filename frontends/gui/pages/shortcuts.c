/* The keys that are in force. */
#include "pages.h"

#include "gui/commands.h"
#include "gui/keys.h"
#include "gui/ui.h"
#include "shared/text/i18n.h"

static void add_row(AdwPreferencesGroup *group, const char *description, const char *keys)
{
    g_autofree char *title = g_markup_escape_text(ui_sentence(description).text, -1);
    AdwActionRow *row = g_object_new(ADW_TYPE_ACTION_ROW, "title", title, NULL);
    GtkWidget *label = gtk_shortcut_label_new(keys);
    gtk_widget_set_valign(label, GTK_ALIGN_CENTER);
    adw_action_row_add_suffix(row, label);
    adw_preferences_group_add(group, GTK_WIDGET(row));
}

static AdwPreferencesGroup *add_group(AdwPreferencesPage *page, const char *title)
{
    AdwPreferencesGroup *group = g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title", title, NULL);
    adw_preferences_page_add(page, group);
    return group;
}

static void list_board_keys(AdwPreferencesGroup *group)
{
    add_row(group, _("Go to another square"), "Left Up Down Right");
    add_row(group, _("Choose the piece or square"), "Return");
    add_row(group, _("Take back the last choice"), "Escape");
}

static void list_bindings(AdwPreferencesGroup *group, const dama_setup *setup)
{
    const dama_binding *binding = NULL;
    for (size_t i = 0; (binding = dama_setup_binding_at(setup, i)); i++) {
        keystroke stroke;
        if (!keys_in_force(setup, i, &stroke))
            continue;
        g_autofree char *keys = gtk_accelerator_name(stroke.key, stroke.modifiers);
        add_row(group, commands_describe(binding), keys);
    }
}

void page_open_shortcuts(window *w)
{
    AdwPreferencesPage *page = ADW_PREFERENCES_PAGE(adw_preferences_page_new());
    list_board_keys(add_group(page, _("Board")));
    list_bindings(add_group(page, _("Game")), controller_setup(window_controller(w)));
    page_open(w, _("Keyboard Shortcuts"), GTK_WIDGET(page), NULL);
}
