#include "messages.h"

enum {
    LONGEST_TOAST = 240, /* bytes, beyond which further remarks are dropped */
    TOAST_SECONDS = 4
};

void messages_init(messages *m, GtkBuilder *ui)
{
    *m = (messages){ .ui = ui, .unsaid = g_string_new("") };
    g_signal_connect_swapped(ui_get(ui, "error_close"), "clicked",
                             G_CALLBACK(messages_dismiss_complaint), m);
}

void messages_free(messages *m)
{
    g_clear_handle_id(&m->expiry, g_source_remove);
    g_clear_handle_id(&m->flush, g_source_remove);
    g_string_free(m->unsaid, true);
}

static gboolean expire(void *data)
{
    messages *m = data;
    ui_show(m->ui, "toast", false);
    m->expiry = 0;
    return G_SOURCE_REMOVE;
}

static gboolean flush(void *data)
{
    messages *m = data;
    ui_set_text(m->ui, "toast", m->unsaid->str);
    g_string_truncate(m->unsaid, 0);
    g_clear_handle_id(&m->expiry, g_source_remove);
    m->expiry = g_timeout_add_seconds(TOAST_SECONDS, expire, m);
    m->flush = 0;
    return G_SOURCE_REMOVE;
}

void messages_say(messages *m, const char *text)
{
    if (m->unsaid->len < LONGEST_TOAST)
        g_string_append_printf(m->unsaid, "%s%s", m->unsaid->len ? " · " : "", text);
    if (!m->flush)
        m->flush = g_idle_add_full(G_PRIORITY_DEFAULT, flush, m, NULL);
}

void messages_complain(const messages *m, const char *title, const char *text)
{
    ui_set_sentence(m->ui, "error_title", *title ? title : _("A script has a problem"));
    ui_set_text(m->ui, "error_text", text);
    ui_show(m->ui, "error_reload", true);
    gtk_revealer_set_reveal_child(ui_get(m->ui, "error_bar"), true);
}

void messages_warn(const messages *m, const char *text)
{
    messages_complain(m, text, "");
    ui_show(m->ui, "error_reload", false);
}

void messages_dismiss_warning(const messages *m)
{
    if (!gtk_widget_get_visible(ui_get(m->ui, "error_reload")))
        messages_dismiss_complaint(m);
}

void messages_dismiss_complaint(const messages *m)
{
    gtk_revealer_set_reveal_child(ui_get(m->ui, "error_bar"), false);
}
