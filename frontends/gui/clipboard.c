#include "clipboard.h"

#include "shared/text/i18n.h"
#include "shared/text/movetext.h"

#include "support/text.h"

#include <dama/fen.h>

#include <stdlib.h>

static GdkClipboard *clipboard_of(const window *w)
{
    return gtk_widget_get_clipboard(GTK_WIDGET(window_toplevel(w)));
}

void clipboard_copy_position(window *w)
{
    const dama_turn *turn = dama_game_turn(controller_game(window_controller(w)));
    gdk_clipboard_set_text(clipboard_of(w), dama_fen_write(turn->variant, &turn->position).text);
    window_say(w, _("Position copied"));
}

void clipboard_copy_moves(window *w)
{
    char *moves = record_write(controller_game(window_controller(w)));
    if (moves && *moves)
        gdk_clipboard_set_text(clipboard_of(w), moves);
    window_say(w, moves && *moves ? _("Moves copied") : _("No moves yet"));
    free(moves);
}

static void on_text_read(GObject *clipboard, GAsyncResult *result, void *w)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *text =
        gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, &error);
    if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        return; /* the window has gone */

    choices next = controller_next_game(window_controller(w));
    dama_error err = { "" };
    if (!text)
        window_say(w, _("There is no text on the clipboard"));
    else if (!dama_fen_read(next.variant, text, &next.start, &err))
        window_say(w, text_of(_("That is not a position: %s"), err.message).text);
    else
        window_start(w, &next);
    window_refresh(w);
}

void clipboard_paste_position(window *w)
{
    gdk_clipboard_read_text_async(clipboard_of(w), window_closing(w), on_text_read, w);
}
