#include "dialogs.h"

#include "ui.h"

static void on_response(GObject *dialog, const char *id, client *c)
{
    json_t *request = g_object_steal_data(dialog, id);
    if (request)
        client_send(c, request);
}

AdwMessageDialog *dialog_new(void *parent, client *c, const char *heading, const char *body,
                             const char *cancel)
{
    AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(
        adw_message_dialog_new(GTK_WINDOW(gtk_widget_get_root(parent)), heading, body));
    adw_message_dialog_add_response(dialog, "close", cancel);
    adw_message_dialog_set_default_response(dialog, "close");
    g_signal_connect(dialog, "response", G_CALLBACK(on_response), c);
    return dialog;
}

void dialog_add_answer(AdwMessageDialog *dialog, const char *id, const char *label, json_t *request)
{
    adw_message_dialog_add_response(dialog, id, label);
    g_object_set_data_full(G_OBJECT(dialog), id, request, (GDestroyNotify)json_decref);
}

void dialog_confirm(AdwMessageDialog *dialog, const char *label, json_t *request)
{
    dialog_add_answer(dialog, "confirm", label, request);
    adw_message_dialog_set_response_appearance(dialog, "confirm", ADW_RESPONSE_DESTRUCTIVE);
    gtk_window_present(GTK_WINDOW(dialog));
}

void dialog_remember_folder(void *parent, GFile *file)
{
    g_autoptr(GFile) folder = g_file_get_parent(file);
    g_object_set_data_full(G_OBJECT(gtk_widget_get_root(parent)), LAST_FOLDER,
                           folder ? g_file_get_uri(folder) : NULL, g_free);
}

static void on_file_answer(GtkFileChooser *chooser, int response, GtkWidget *parent)
{
    g_autoptr(GFile) file =
        response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file(chooser) : NULL;
    g_autofree char *uri = file ? g_file_get_uri(file) : NULL;
    if (file && gtk_file_chooser_get_action(chooser) == GTK_FILE_CHOOSER_ACTION_OPEN)
        dialog_remember_folder(parent, file);
    if (uri)
        gtk_widget_activate_action(parent, g_object_get_data(G_OBJECT(chooser), "action"), "s",
                                   uri);
    g_object_unref(chooser);
}

void dialog_choose_file(void *parent, const char *id, const char *action)
{
    g_autoptr(GtkBuilder) ui = ui_load(gtk_builder_new(), "choosers");
    GtkNativeDialog *dialog = g_object_ref(ui_get(ui, id));
    if (gtk_file_chooser_get_action(GTK_FILE_CHOOSER(dialog)) == GTK_FILE_CHOOSER_ACTION_OPEN) {
        gtk_file_chooser_add_filter(GTK_FILE_CHOOSER(dialog), ui_get(ui, "games"));
        gtk_file_chooser_add_filter(GTK_FILE_CHOOSER(dialog), ui_get(ui, "all"));
    }
    if (g_str_equal(id, "diagram"))
        gtk_file_chooser_set_current_name(GTK_FILE_CHOOSER(dialog), "diagram.svg");
    if (g_str_equal(id, "export"))
        gtk_file_chooser_set_current_name(GTK_FILE_CHOOSER(dialog), "progress.json");
    const char *last = g_object_get_data(G_OBJECT(gtk_widget_get_root(parent)), LAST_FOLDER);
    g_autoptr(GFile) folder = last ? g_file_new_for_uri(last) : NULL;
    if (folder && g_file_query_exists(folder, NULL))
        gtk_file_chooser_set_current_folder(GTK_FILE_CHOOSER(dialog), folder, NULL);
    gtk_native_dialog_set_transient_for(dialog, GTK_WINDOW(gtk_widget_get_root(parent)));
    g_object_set_data_full(G_OBJECT(dialog), "action", g_strdup(action), g_free);
    g_signal_connect_object(dialog, "response", G_CALLBACK(on_file_answer), parent, 0);
    gtk_native_dialog_show(dialog);
}
