#include "leaving.h"

#include "dialogs.h"
#include "memory.h"

#include "controller/filing.h"

void leave_game(window *w, void (*leave)(void *context), void *context)
{
    if (controller_would_lose(window_controller(w)))
        dialog_confirm_leaving(window_toplevel(w), leave, context);
    else
        leave(context);
}

void leave_window_now(window *w)
{
    choices next = controller_next_game(window_controller(w));
    appearance look = { .maximized = gtk_window_is_maximized(window_toplevel(w)),
                        .coordinates = game_view_blank(window_game_view(w)).coordinates };
    gtk_window_get_default_size(window_toplevel(w), &look.width, &look.height);
    memory_keep(&next, &look);
    g_cancellable_cancel(window_closing(w));
}

static void close_window(void *w)
{
    leave_window_now(w);
}

gboolean leave_window(window *w)
{
    leave_game(w, close_window, w);
    return true; /* window_free() destroys it, once nothing of its own is running */
}
