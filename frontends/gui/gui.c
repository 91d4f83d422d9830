/* The desktop frontend: starts GTK, and runs the window until it closes. */
#include "board/board.h"
#include "game/stage.h"
#include "leaving.h"
#include "ui.h"
#include "window.h"

#include "shared/text/i18n.h"

#include "support/text.h"

#include <glib-unix.h>
#include <stdlib.h>

static bool is_available(dama_error *err)
{
    gtk_disable_setlocale(); /* main has set all but the numbers, which must stay as in C */
    g_set_prgname("dama");
    return gtk_init_check() ||
           dama_fail(err, "no display could be opened; check DISPLAY or WAYLAND_DISPLAY");
}

/* From a file beside the module, since resources compiled into it would be mutable globals. */
static bool load_resources(dama_error *err)
{
    g_autoptr(GError) error = NULL;
    dama_text path = text_of("%s/frontends/gui/dama.gresource", dama_shipped_folder().text);
    g_autoptr(GResource) resources = g_resource_load(path.text, &error);
    if (!resources)
        return dama_fail(err, "%s", error->message);
    g_resources_register(resources);

    GdkDisplay *display = gdk_display_get_default();
    g_autoptr(GtkCssProvider) style = gtk_css_provider_new();
    gtk_css_provider_load_from_resource(style, RESOURCE_ROOT "/style.css");
    gtk_style_context_add_provider_for_display(display, GTK_STYLE_PROVIDER(style),
                                               GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
    gtk_icon_theme_add_resource_path(gtk_icon_theme_get_for_display(display),
                                     RESOURCE_ROOT "/icons");
    return true;
}

static gboolean on_signal(void *w)
{
    leave_window_now(w);
    return G_SOURCE_CONTINUE;
}

static void run_until_closed(window *w)
{
    unsigned interrupt = g_unix_signal_add(SIGINT, on_signal, w);
    unsigned terminate = g_unix_signal_add(SIGTERM, on_signal, w);
    while (!g_cancellable_is_cancelled(window_closing(w)))
        g_main_context_iteration(NULL, true);
    g_source_remove(interrupt);
    g_source_remove(terminate);
}

static int run(launch *l)
{
    bind_textdomain_codeset(TEXT_DOMAIN, "UTF-8");
    g_set_application_name("Dama");
    adw_init();
    g_type_ensure(gui_board_get_type());
    g_type_ensure(gui_stage_get_type());

    dama_error err = { "out of memory" };
    window *w = load_resources(&err) ? window_open(l, &err) : NULL;
    if (!w) {
        g_printerr("dama: %s\n", err.message);
        return EXIT_BAD_INPUT;
    }
    run_until_closed(w);
    window_free(w);
    return EXIT_SUCCESS;
}

const frontend dama_frontend = { DAMA_VERSION, .shows_config_errors = true,
                                 .is_available = is_available, .run = run };
