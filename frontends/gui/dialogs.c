#include "dialogs.h"

#include "ui.h"

#include "shared/text/i18n.h"

void dialog_confirm_leaving(GtkWindow *parent, void (*confirmed)(void *context), void *context)
{
    AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(adw_message_dialog_new(
        parent, _("Leave This Game?"), _("It could not be saved, so it will be lost.")));
    adw_message_dialog_add_responses(dialog, "keep", _("_Stay"), "leave", _("_Leave"), NULL);
    adw_message_dialog_set_response_appearance(dialog, "leave", ADW_RESPONSE_DESTRUCTIVE);
    adw_message_dialog_set_default_response(dialog, "keep");
    adw_message_dialog_set_close_response(dialog, "keep");
    g_signal_connect_swapped(dialog, "response::leave", G_CALLBACK(confirmed), context);
    gtk_window_present(GTK_WINDOW(dialog));
}

typedef struct file_question {
    void (*chosen)(void *context, const char *path);
    void *context;
} file_question;

static void on_file_answer(GtkFileChooser *chooser, int response, const file_question *question)
{
    g_autoptr(GFile) file =
        response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file(chooser) : NULL;
    g_autofree char *path = file ? g_file_get_path(file) : NULL;
    if (path)
        question->chosen(question->context, path);
    g_object_unref(chooser);
}

static void add_filter(GtkFileChooser *chooser, const char *name, const char *pattern)
{
    g_autoptr(GtkFileFilter) filter = gtk_file_filter_new();
    gtk_file_filter_set_name(filter, name);
    gtk_file_filter_add_pattern(filter, pattern);
    gtk_file_chooser_add_filter(chooser, filter);
}

void dialog_choose_file(GtkWindow *parent, const char *name,
                        void (*chosen)(void *context, const char *path), void *context)
{
    GtkFileChooserNative *dialog = gtk_file_chooser_native_new(
        name ? _("Save the Game") : _("Open a Game"), parent,
        name ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL);
    file_question *question = ui_attach(dialog, sizeof *question);
    *question = (file_question){ chosen, context };

    add_filter(GTK_FILE_CHOOSER(dialog), _("Draughts games (PDN)"), "*.[pP][dD][nN]");
    add_filter(GTK_FILE_CHOOSER(dialog), _("All files"), "*");
    if (name)
        gtk_file_chooser_set_current_name(GTK_FILE_CHOOSER(dialog), name);
    g_signal_connect(dialog, "response", G_CALLBACK(on_file_answer), question);
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(dialog), true);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(dialog));
}

void dialog_about(GtkWindow *parent)
{
    adw_show_about_window(parent, "application-name", "Dama", "application-icon", "dama", "version",
                          DAMA_VERSION, "developer-name", _("Draughts in many variants"),
                          "license-type", GTK_LICENSE_MIT_X11, "translator-credits",
                          /* TRANSLATORS: say who or what made the translation. */
                          _("translator-credits"), NULL);
}
