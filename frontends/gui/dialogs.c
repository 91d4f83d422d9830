#include "dialogs.h"

#include "common/i18n.h"

#include <adwaita.h>

void dialog_confirm_leaving(GtkWindow *parent, void (*confirmed)(void *context), void *context)
{
    AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(adw_message_dialog_new(
        parent, _("Start a New Game?"), _("The game in progress will be lost.")));
    adw_message_dialog_add_responses(dialog, "keep", _("_Keep Playing"), "leave", _("_New Game"),
                                     NULL);
    adw_message_dialog_set_response_appearance(dialog, "leave", ADW_RESPONSE_DESTRUCTIVE);
    adw_message_dialog_set_default_response(dialog, "keep");
    adw_message_dialog_set_close_response(dialog, "keep");
    g_signal_connect_swapped(dialog, "response::leave", G_CALLBACK(confirmed), context);
    gtk_window_present(GTK_WINDOW(dialog));
}

void dialog_about(GtkWindow *parent)
{
    adw_show_about_window(parent, "application-name", "Dama", "application-icon", "dama", "version",
                          DAMA_VERSION, "developer-name", _("Draughts in many variants"),
                          "license-type", GTK_LICENSE_MIT_X11, "translator-credits",
                          /* TRANSLATORS: say who or what made the translation. */
                          _("translator-credits"), NULL);
}
