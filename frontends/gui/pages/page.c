/* What the pages have in common. */
#include "pages.h"

#include "gui/ui.h"

static gboolean on_escape(G_GNUC_UNUSED GtkWidget *page, G_GNUC_UNUSED GVariant *arguments, void *w)
{
    window_show_game(w);
    return true;
}

void page_open(window *w, const char *title, GtkWidget *content, GtkWidget *button)
{
    g_autoptr(GtkBuilder) builder = ui_load("page");
    GtkWidget *page = ui_get(builder, "page");
    adw_window_title_set_title(ui_get(builder, "title"), title);
    gtk_widget_set_vexpand(content, true);
    gtk_box_append(GTK_BOX(page), content);
    if (button)
        adw_header_bar_pack_end(ui_get(builder, "header"), button);

    GtkEventController *keys = gtk_shortcut_controller_new();
    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(keys),
        gtk_shortcut_new(gtk_shortcut_trigger_parse_string("Escape|<Alt>Left"),
                         gtk_callback_action_new(on_escape, w, NULL)));
    gtk_widget_add_controller(page, keys);
    g_signal_connect_swapped(ui_get(builder, "back"), "clicked", G_CALLBACK(window_show_game), w);

    window_open_page(w, page);
    gtk_widget_grab_focus(button ? button : ui_get(builder, "back"));
}

GListModel *page_list_variants(const controller *c, unsigned *current)
{
    GtkStringList *titles = gtk_string_list_new(NULL);
    const dama_variant *variant = NULL;
    for (unsigned i = 0; (variant = dama_setup_variant_at(controller_setup(c), i)); i++) {
        gtk_string_list_append(titles, ui_variant_title(variant).text);
        if (variant == controller_choices(c)->variant)
            *current = i;
    }
    return G_LIST_MODEL(titles);
}
