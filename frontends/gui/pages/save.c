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

static void set_folder(const page *p, const char *uri)
{
    g_autoptr(GFile) folder = g_file_new_for_uri(uri);
    g_autofree char *name = g_file_get_parse_name(folder);
    g_autofree char *markup = g_markup_escape_text(name, -1);
    field_set(p->state, "folder", json_string(uri));
    adw_action_row_set_subtitle(ui_get(p->ui, "folder"), markup);
    on_changed(p);
}

static void on_folder_chosen(G_GNUC_UNUSED GSimpleAction *action, GVariant *uri, void *p)
{
    set_folder(p, g_variant_get_string(uri, NULL));
}

static void choose_folder(page *p)
{
    dialog_choose_file(p->root, "folder", "page.folder");
}

static void choose_existing(page *p)
{
    dialog_choose_file(p->root, "add", "choose.save");
}

static void on_confirmed(page *p)
{
    g_autoptr(GFile) file = chosen_file(p);
    g_autofree char *uri = g_file_get_uri(file);
    if (gtk_widget_get_sensitive(ui_get(p->ui, "confirm")))
        client_act(p->client, "save", uri);
}

void page_open_save(const pages *all)
{
    page *p = page_open(all, "save", _("Save the Game"));
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    g_autofree char *name = g_date_time_format(now, "dama-%Y-%m-%d-%H%M.pdn");
    g_autoptr(GFile) here = g_file_new_for_path(".");
    g_autofree char *uri = g_file_get_uri(here);
    g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();

    gtk_editable_set_text(ui_get(p->ui, "name"), name);
    set_folder(p, uri);
    g_action_map_add_action_entries(G_ACTION_MAP(actions),
                                    &(GActionEntry){ "folder", on_folder_chosen, "s" }, 1, p);
    gtk_widget_insert_action_group(p->root, "page", G_ACTION_GROUP(actions));
    page_connect(p, "name", "changed", G_CALLBACK(on_changed));
    page_connect(p, "name", "entry-activated", G_CALLBACK(on_confirmed));
    page_connect(p, "confirm", "clicked", G_CALLBACK(on_confirmed));
    page_connect(p, "folder", "activated", G_CALLBACK(choose_folder));
    page_connect(p, "existing", "activated", G_CALLBACK(choose_existing));
    gtk_widget_grab_focus(ui_get(p->ui, "name"));
    gtk_editable_select_region(ui_get(p->ui, "name"), 0, (int)(strlen(name) - strlen(".pdn")));
}
