#include "messages.h"

enum {
    LONGEST_TOAST = 240, /* bytes, beyond which further remarks are dropped */
    TOAST_WIDTH = 28,    /* characters, which fit the narrowest window */
    TOAST_SECONDS = 4
};

void messages_init(messages *m, GtkBuilder *ui)
{
    *m = (messages){ .ui = ui, .unsaid = g_string_new("") };
    g_signal_connect_swapped(ui_get(ui, "error_close"), "clicked",
                             G_CALLBACK(messages_dismiss_complaint), m);
}

static void forget_toast(messages *m)
{
    g_clear_handle_id(&m->expiry, g_source_remove);
    if (m->toast)
        g_signal_handlers_disconnect_by_data(m->toast, m);
    g_clear_object(&m->toast);
}

void messages_free(messages *m)
{
    forget_toast(m);
    g_clear_handle_id(&m->flush, g_source_remove);
    g_string_free(m->unsaid, true);
}

static gboolean expire(void *data)
{
    messages *m = data;
    g_autoptr(AdwToast) toast = g_object_ref(m->toast);
    m->expiry = 0;
    adw_toast_dismiss(toast);
    return G_SOURCE_REMOVE;
}

/* A toast's own title is one line of markup, so it gets a label instead. */
static void add_toast(messages *m)
{
    GtkLabel *label =
        g_object_new(GTK_TYPE_LABEL, "wrap", true, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                     "max-width-chars", TOAST_WIDTH, "margin-top", 4, "margin-bottom", 4, NULL);
    m->toast = g_object_new(ADW_TYPE_TOAST, "custom-title", label, "timeout", 0, NULL);
    g_signal_connect_swapped(m->toast, "dismissed", G_CALLBACK(forget_toast), m);
    adw_toast_overlay_add_toast(ui_get(m->ui, "toasts"), g_object_ref(m->toast));
}

/* The toast that is showing is used again, with its time counted afresh: libadwaita 1.2 crashes if
 * one is dismissed while it is still sliding in. */
static gboolean flush(void *data)
{
    messages *m = data;
    if (!m->toast)
        add_toast(m);
    gtk_label_set_text(GTK_LABEL(adw_toast_get_custom_title(m->toast)), m->unsaid->str);
    g_string_truncate(m->unsaid, 0);
    g_clear_handle_id(&m->expiry, g_source_remove);
    m->expiry = g_timeout_add_seconds(TOAST_SECONDS, expire, m);
    m->flush = 0;
    return G_SOURCE_REMOVE;
}

void messages_say(messages *m, const char *text)
{
    if (m->unsaid->len < LONGEST_TOAST)
        g_string_append_printf(m->unsaid, "%s%s", m->unsaid->len ? "\n" : "", text);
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
