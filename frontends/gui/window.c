#include "window.h"

#include "alarm.h"
#include "commands.h"
#include "files.h"
#include "keys.h"
#include "leaving.h"
#include "memory.h"
#include "messages.h"
#include "ui.h"

#include "shared/text/i18n.h"

#include <math.h>

struct window {
    controller *controller;
    files *files;
    palette palette;
    choices proposed; /* while the player is asked whether to leave the game */

    GtkWindow *toplevel;
    GtkSpinner *busy;
    GtkStack *pages;
    GtkWidget *page; /* NULL while the game is in view */
    game_view *game_view;
    messages messages;
    GSimpleActionGroup *commands;
    GtkEventController *keys;

    GSource *poll, *tick, *rebind;
    GCancellable *closing;
};

GtkWindow *window_toplevel(const window *w)
{
    return w->toplevel;
}

controller *window_controller(const window *w)
{
    return w->controller;
}

game_view *window_game_view(const window *w)
{
    return w->game_view;
}

files *window_files(const window *w)
{
    return w->files;
}

const palette *window_palette(const window *w)
{
    return &w->palette;
}

GCancellable *window_closing(const window *w)
{
    return w->closing;
}

void window_say(window *w, const char *text)
{
    messages_say(&w->messages, text);
}

void window_complain(const window *w, const char *text)
{
    messages_complain(&w->messages, _("A script has a problem"), text);
}

void window_warn(const window *w, const char *text)
{
    messages_warn(&w->messages, text);
}

void window_dismiss_warning(const window *w)
{
    messages_dismiss_warning(&w->messages);
}

void window_refresh(window *w)
{
    const controller *c = w->controller;
    game_view_refresh(w->game_view);
    commands_refresh(w->commands, w, !w->page);
    gtk_widget_set_visible(GTK_WIDGET(w->busy), files_are_busy(w->files));
    gtk_spinner_set_spinning(w->busy, files_are_busy(w->files));
    messages_flush(&w->messages);
    if (controller_clock_runs(c)) {
        dama_side side = dama_game_turn(controller_game(c))->position.turn;
        alarm_set(w->tick, fmod(controller_time_left(c, side), 1));
    }
}

static void refresh(void *w)
{
    window_refresh(w);
}

static void wake(void *context)
{
    const window *w = context;
    alarm_set(w->poll, 0);
}

/* The computer's answer waits for the move before it to land, which wakes us again. */
static void poll_controller(void *context)
{
    window *w = context;
    if (game_view_is_moving(w->game_view))
        return;
    controller_poll(w->controller);
    window_refresh(w);
}

static void bind_keys(void *context)
{
    window *w = context;
    g_autoptr(GString) problems = g_string_new("");
    if (w->keys)
        gtk_widget_remove_controller(GTK_WIDGET(w->toplevel), w->keys);
    w->keys = keys_new(controller_setup(w->controller), problems);
    gtk_widget_add_controller(GTK_WIDGET(w->toplevel), w->keys);
    if (problems->len)
        window_complain(w, g_strchomp(problems->str));
}

static void on_event(void *context, const event *e)
{
    window *w = context;
    if (e->kind == EVENT_RELOADED) {
        palette_load(&w->palette, controller_setup(w->controller));
        messages_dismiss_complaint(&w->messages);
        alarm_set(w->rebind, 0); /* not now, since one of the old keys may be at work */
    }
    if (e->kind == EVENT_MESSAGE || e->kind == EVENT_RELOADED || e->kind == EVENT_RECOVERED)
        window_say(w, e->text);
    if (e->kind == EVENT_WARNING)
        window_warn(w, e->text);
    if (e->kind == EVENT_RECOVERED || e->kind == EVENT_STARTED)
        window_dismiss_warning(w);
    if (e->kind == EVENT_ERROR)
        window_complain(w, e->text);
    game_view_hear(w->game_view, e);
}

void window_open_page(window *w, GtkWidget *page)
{
    if (w->page) /* a list of games can come at any time */
        window_show_game(w);
    w->page = page;
    gtk_stack_add_child(w->pages, page);
    gtk_stack_set_visible_child(w->pages, page);
}

void window_show_game(window *w)
{
    gtk_stack_set_visible_child_name(w->pages, "game");
    window_refresh(w);
    game_view_focus_board(w->game_view);
    if (w->page)
        gtk_stack_remove(w->pages, g_steal_pointer(&w->page));
    commands_refresh(w->commands, w, true);
}

static void start_proposed(void *context)
{
    window *w = context;
    dama_error err = { "" };
    if (controller_is_under_way(w->controller) && controller_is_kept(w->controller))
        window_say(w, _("The last game is kept in My Games"));
    if (!controller_start(w->controller, &w->proposed, &err))
        window_say(w, err.message);
    window_show_game(w);
}

void window_start(window *w, const choices *next)
{
    w->proposed = *next;
    leave_game(w, start_proposed, w);
}

static void build(window *w, const appearance *look)
{
    g_autoptr(GtkBuilder) builder = ui_load("window");
    w->toplevel = ui_get(builder, "window");
    w->busy = ui_get(builder, "busy");
    w->pages = ui_get(builder, "pages");
    w->game_view =
        game_view_new(builder, w->controller, &w->palette, (game_view_owner){ w, refresh, wake });
    w->commands = commands_new(w);
    messages_init(&w->messages, builder);
    gtk_widget_insert_action_group(GTK_WIDGET(w->toplevel), "win", G_ACTION_GROUP(w->commands));
    g_signal_connect_swapped(w->toplevel, "close-request", G_CALLBACK(leave_window), w);
    bind_keys(w);

    game_view_set_coordinates(w->game_view, look->coordinates);
    gtk_window_set_default_size(w->toplevel, look->width, look->height);
    if (look->maximized)
        gtk_window_maximize(w->toplevel);
}

window *window_open(launch *l, dama_error *err)
{
    appearance look;
    window *w = g_new0(window, 1);
    w->closing = g_cancellable_new();
    w->poll = alarm_new(poll_controller, w);
    w->tick = alarm_new(poll_controller, w);
    w->rebind = alarm_new(bind_keys, w);
    w->files = files_new(w);
    w->controller = controller_new(l, (controller_view){ w, on_event, wake });
    if (!w->controller || !memory_recall(l, &w->proposed, &look, err)) {
        window_free(w);
        return NULL;
    }

    palette_load(&w->palette, l->setup);
    build(w, &look);
    controller_autosave(w->controller);
    if (!controller_start(w->controller, &w->proposed, err) || !files_begin(w->files, l, err)) {
        window_free(w);
        return NULL;
    }
    if (!files_are_busy(w->files) && !l->options->flags[FLAG_FEN].given)
        game_view_offer_resume(w->game_view, describe_resumable(l->setup).text);
    if (l->config_error)
        messages_complain(&w->messages, _("The settings have an error, so the defaults are in use"),
                          l->config_error);
    for (size_t i = 0; dama_setup_note(l->setup, i); i++)
        window_say(w, dama_setup_note(l->setup, i));
    window_show_game(w);
    gtk_window_present(w->toplevel);
    return w;
}

void window_free(window *w)
{
    if (w->toplevel)
        gtk_window_destroy(w->toplevel);
    files_free(w->files);
    controller_free(w->controller); /* before the alarms, which its thread may set */
    alarm_free(w->poll);
    alarm_free(w->tick);
    alarm_free(w->rebind);
    messages_free(&w->messages);
    g_clear_object(&w->commands);
    g_object_unref(w->closing);
    g_free(w);
}
