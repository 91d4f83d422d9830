/* The desktop frontend: opens the window, and passes what the session says to its parts. */
#include "board/board.h"
#include "commands.h"
#include "common/dialogs.h"
#include "game/game_page.h"
#include "keys.h"
#include "pages/pages.h"
#include "settings.h"

#include "support/memory.h"

#include <dama/private/setup.h>

#include <glib-unix.h>

typedef struct window {
    GtkBuilder *ui;
    GtkWindow *toplevel;
    client client;
    theme theme;
    messages messages;
    game_page *game;
    pages pages;
    commands commands;
    bool closing;
} window;

static void apply_scripts(window *w)
{
    g_autofree char *problems = keys_bind(ui_get(w->ui, "shortcuts"), &w->client);
    if (*problems)
        messages_complain(&w->messages, "", problems);
    theme_load(&w->theme, &w->client);
}

static void on_event(window *w, const json_t *event)
{
    const char *text = field_text(event, "text"), *title = field_text(event, "title");
    game_page_hear(w->game, event);
    if (FIELD_IS_ANY(event, "kind", "started", "opened", "failed"))
        pages_close(&w->pages);
    if (FIELD_IS_ANY(event, "kind", "message", "note", "reverted", "saved", "reloaded",
                     "recovered"))
        messages_say(&w->messages, text);
    if (FIELD_IS_ANY(event, "kind", "opened", "saved") && *field_text(w->client.view, "file")) {
        g_autoptr(GFile) file = g_file_new_for_path(field_text(w->client.view, "file"));
        dialog_remember_folder(w->toplevel, file);
    }
    if (field_flag(event, "kept"))
        messages_say(&w->messages, _("The last game is kept in My Games"));
    if (FIELD_IS_ANY(event, "kind", "warning", "failed"))
        messages_warn(&w->messages, text);

    if (field_is(event, "kind", "reloaded")) {
        messages_dismiss_complaint(&w->messages);
        apply_scripts(w);
    } else if (field_is(event, "kind", "recovered")) {
        messages_dismiss_warning(&w->messages);
    } else if (field_is(event, "kind", "games")) {
        page_open_games(&w->pages, title);
    } else if (field_is(event, "kind", "failed")) {
        client_act(&w->client, "view", NULL); /* begins a game, if that file was to be the first */
    } else if (field_is(event, "kind", "error")) {
        messages_complain(&w->messages, title, text);
    }
}

static void ask_before_leaving(window *w, json_t *request)
{
    json_t *forced = json_copy(request);
    field_set(forced, "force", json_true());
    dialog_confirm(dialog_new(w->toplevel, &w->client, _("Leave This Game?"),
                              _("It could not be saved, so it will be lost."), _("_Stay")),
                   _("_Leave"), forced);
}

/* The session then carries out what it refused. */
static void ask_which_variant(window *w, const json_t *reply)
{
    AdwMessageDialog *dialog =
        dialog_new(w->toplevel, &w->client, _("Which Variant Is This?"),
                   _("The file does not say, and its moves fit more than one."), _("_Cancel"));
    FOR_EACH(variant, i, reply, "fits") {
        g_autofree char *id = g_strdup_printf("variant-%zu", i);
        g_autofree char *title = ui_sentence(field_text(variant, "title"));
        dialog_add_answer(dialog, id, title, request_new("variant", field_text(variant, "name")));
    }
    gtk_window_present(GTK_WINDOW(dialog));
}

static void on_refusal(window *w, json_t *request, const json_t *reply)
{
    const char *error = field_text(reply, "error");
    g_autofree char *sentence = ui_sentence(error);
    bool over = field_is(json_object_get(w->client.view, "status"), "kind", "over");

    if (json_object_get(reply, "unsaved"))
        ask_before_leaving(w, request);
    else if (json_object_get(reply, "fits"))
        ask_which_variant(w, reply);
    else if (field_is(request, "action", "start"))
        g_printerr("dama: %s\n", error);
    else if (field_is(request, "action", "reload"))
        messages_complain(&w->messages, "", error);
    else if (over || field_is(request, "action", "paste") || pages_cover_game(&w->pages))
        messages_say(&w->messages, sentence);
    else
        game_page_refuse(w->game, error);
}

static void on_success(window *w, const json_t *request)
{
    game_page_refuse(w->game, NULL);
    if (FIELD_IS_ANY(request, "action", "new", "rematch", "open", "games", "resume", "pick", "next",
                     "previous", "visit", "save"))
        messages_dismiss_warning(&w->messages);
    if (field_is(request, "action", "start"))
        apply_scripts(w);
    if (field_is(request, "action", "save"))
        pages_close(&w->pages);
    if (field_is(request, "action", "quit"))
        w->closing = true;
}

static void hear(void *context, json_t *request, const json_t *message)
{
    window *w = context;

    if (field_flag(message, "ok") && request)
        on_success(w, request);
    FOR_EACH(event, i, message, "events")
        on_event(w, event);
    if (!field_flag(message, "ok") && request)
        on_refusal(w, request, message);
    game_page_show(w->game);
    pages_follow(&w->pages);
    commands_refresh(&w->commands);
}

static void on_page_changed(window *w)
{
    commands_refresh(&w->commands);
    if (!pages_cover_game(&w->pages))
        gtk_widget_grab_focus(ui_get(w->ui, "board"));
}

/* Left and Right step through the game, and at its ends must not wander off the board. */
static void on_move_focus(window *w, GtkDirectionType direction)
{
    if ((direction == GTK_DIR_LEFT || direction == GTK_DIR_RIGHT) && !pages_cover_game(&w->pages))
        g_signal_stop_emission_by_name(w->toplevel, "move-focus");
}

static gboolean on_close_request(window *w)
{
    client_act(&w->client, "quit", NULL);
    return true; /* it is destroyed once the main loop has ended */
}

static gboolean on_signal(void *context)
{
    window *w = context;
    w->closing = true;
    return G_SOURCE_CONTINUE;
}

static void window_init(window *w, dama_session *session)
{
    GtkBuilder *cards = ui_load(ui_load(gtk_builder_new(), "analysis"), "review");
    ui_load(ui_load(cards, "book"), "notes");
    ui_load(cards, "explorer");
    *w = (window){ .ui = ui_load(ui_load(cards, "exercise"), "window"),
                   .client = { session, hear, w } };
    w->toplevel = ui_get(w->ui, "window");
    w->game = game_page_new(w->ui, &w->client, &w->theme);
    w->pages = (pages){ ui_get(w->ui, "pages"), &w->client, &w->theme };
    w->commands = (commands){ w->ui, &w->client, &w->theme, &w->messages, &w->pages };

    messages_init(&w->messages, w->ui);
    commands_init(&w->commands);

    g_signal_connect_swapped(w->pages.stack, "notify::visible-child", G_CALLBACK(on_page_changed),
                             w);
    g_signal_connect_swapped(w->toplevel, "move-focus", G_CALLBACK(on_move_focus), w);
    g_signal_connect_swapped(w->toplevel, "close-request", G_CALLBACK(on_close_request), w);
}

static void window_free(window *w)
{
    g_signal_handlers_disconnect_by_data(w->pages.stack, w);
    game_page_free(w->game);
    messages_free(&w->messages);

    client_listen(&w->client, false);
    json_decref(w->client.view);
    gtk_window_destroy(w->toplevel);

    g_object_unref(w->ui);
}

/* Its labels were translated as it was built, so another language takes another window. */
static void window_rebuild(window *w)
{
    dama_session *session = w->client.session;
    autojson *afresh = json_pack("{ss}", "kind", "reloaded");
    window_free(w);
    window_init(w, session);
    json_decref(settings_load(w->toplevel, &w->theme));
    apply_scripts(w);
    client_act(&w->client, "view", NULL);
    game_page_hear(w->game, afresh);
}

static void run_until_closed(window *w)
{
    unsigned interrupt = g_unix_signal_add(SIGINT, on_signal, w);
    unsigned terminate = g_unix_signal_add(SIGTERM, on_signal, w);
    client_listen(&w->client, true);
    gtk_window_present(w->toplevel);
    while (!w->closing && !w->commands.language_changed)
        g_main_context_iteration(NULL, true);

    autojson *choices = client_ask(&w->client, request_new("choices", NULL));
    settings_save(w->toplevel, &w->theme, json_object_get(choices, "next"));
    g_source_remove(interrupt);
    g_source_remove(terminate);
}

/* From a file beside the module, since resources compiled into it would be mutable globals. */
static bool load_resources(void)
{
    autofree char *shipped = allocated(dama_shipped_folder());
    g_autofree char *path = g_build_filename(shipped, "frontends", "gui", "dama.gresource", NULL);
    g_autoptr(GError) error = NULL;
    g_autoptr(GResource) resources = g_resource_load(path, &error);
    if (!resources) {
        g_printerr("dama: %s\n", error->message);
        return false;
    }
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

static int run(dama_session *session)
{
    g_set_application_name("Dama");
    adw_init();
    g_type_ensure(gui_board_get_type());

    if (!load_resources())
        return EXIT_FAILURE;

    window w;
    window_init(&w, session);
    json_t *remembered = settings_load(w.toplevel, &w.theme);
    bool started = client_send(&w.client, json_pack("{ss so sb}", "action", "start", "remembered",
                                                    remembered, "paced", true));
    if (started)
        run_until_closed(&w);
    while (started && !w.closing) {
        window_rebuild(&w);
        run_until_closed(&w);
    }
    window_free(&w);
    return started ? EXIT_SUCCESS : EXIT_FAILURE;
}

static bool is_available(dama_error *err)
{
    gtk_disable_setlocale(); /* main has set all but the numbers, which must stay as in C */
    g_set_prgname("dama");
    return gtk_init_check() ||
           dama_fail(err, "no display could be opened; check DISPLAY or WAYLAND_DISPLAY");
}

const dama_frontend dama_frontend_module = {
    .abi = DAMA_FRONTEND_ABI,
    .run = run,
    .is_available = is_available,
    .shows_config_errors = true,
};
