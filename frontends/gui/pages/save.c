/* Choosing where to save. A game is added to a file that exists, so the desktop's dialog for saving
 * will not do: it would ask whether to replace the file. The page's state has the `folder`'s URI.
 */
#include "pages.h"

#include "gui/common/dialogs.h"

static GFile *chosen_file(const page *p)
{
    const char *name = gtk_editable_get_text(ui_get(p->ui, "name"));
    g_autoptr(GFile) folder = g_file_new_for_uri(field_text(p->state, "folder"));
    return g_str_has_prefix(name, "~/") ? g_file_parse_name(name)
                                        : g_file_resolve_relative_path(folder, name);
}

static void on_changed(const page *p)
{
    g_autoptr(GFile) file = chosen_file(p);
    GFileType type = g_file_query_file_type(file, G_FILE_QUERY_INFO_NONE, NULL);
    bool adds = type == G_FILE_TYPE_REGULAR;
    ui_set_text(p->ui, "effect",
                adds ? _("This file exists. The game will be added after those in it.") : "");
    gtk_button_set_label(ui_get(p->ui, "confirm"), adds ? _("_Add") : _("_Save"));
    gtk_widget_set_sensitive(ui_get(p->ui, "confirm"), type != G_FILE_TYPE_DIRECTORY);
}

static void set_folder(void *context, GFile *folder)
{
    const page *p = context;
    g_autofree char *uri = g_file_get_uri(folder);
    g_autofree char *name = g_file_get_parse_name(folder);
    g_autofree char *markup = g_markup_escape_text(name, -1);
    json_object_set_new(p->state, "folder", json_string(uri));
    adw_action_row_set_subtitle(ui_get(p->ui, "folder"), markup);
    on_changed(p);
}

static void choose_folder(page *p)
{
    dialog_choose_file(p->root, _("Folder"), GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER, set_folder, p);
}

static void save_in(void *context, GFile *file)
{
    const page *p = context;
    g_autofree char *uri = g_file_get_uri(file);
    if (client_act(p->client, "save", uri))
        pages_close(p->all);
}

static void choose_existing(page *p)
{
    dialog_choose_file(p->root, _("Add the Game to a File"), GTK_FILE_CHOOSER_ACTION_OPEN, save_in,
                       p);
}

static void on_confirmed(page *p)
{
    g_autoptr(GFile) file = chosen_file(p);
    if (gtk_widget_get_sensitive(ui_get(p->ui, "confirm")))
        save_in(p, file);
}

void page_open_save(const pages *all)
{
    page *p = page_open(all, "save", _("Save the Game"));
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    g_autofree char *name = g_date_time_format(now, "dama-%Y-%m-%d-%H%M.pdn");
    g_autoptr(GFile) here = g_file_new_for_path(".");

    gtk_editable_set_text(ui_get(p->ui, "name"), name);
    set_folder(p, here);
    page_connect(p, "name", "changed", G_CALLBACK(on_changed));
    page_connect(p, "name", "entry-activated", G_CALLBACK(on_confirmed));
    page_connect(p, "confirm", "clicked", G_CALLBACK(on_confirmed));
    page_connect(p, "folder", "activated", G_CALLBACK(choose_folder));
    page_connect(p, "existing", "activated", G_CALLBACK(choose_existing));
    gtk_widget_grab_focus(ui_get(p->ui, "name"));
    gtk_editable_select_region(ui_get(p->ui, "name"), 0, (int)(strlen(name) - strlen(".pdn")));
}
