#include "messages.h"

#include "ui.h"

#include "support/text.h"

enum {
    LONGEST_TOAST = 240, /* bytes, beyond which further remarks are dropped */
    TOAST_WIDTH = 28,    /* characters, which fit the narrowest window */
    TOAST_SECONDS = 4
};

void messages_init(messages *m, GtkBuilder *builder)
{
    *m = (messages){
        .overlay = ui_get(builder, "toasts"),
        .bar = ui_get(builder, "error_bar"),
        .bar_title = ui_get(builder, "error_title"),
        .bar_text = ui_get(builder, "error_text"),
        .bar_reload = ui_get(builder, "error_reload"),
    };
    g_signal_connect_swapped(ui_get(builder, "error_close"), "clicked",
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
}

void messages_say(messages *m, const char *text)
{
    if (strlen(m->unsaid.text) < LONGEST_TOAST)
        text_add(&m->unsaid, "%s%s", m->unsaid.text[0] ? "\n" : "", text);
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
    ui_set_text(label, m->unsaid.text);
    m->toast = g_object_new(ADW_TYPE_TOAST, "custom-title", label, "timeout", 0, NULL);
    g_signal_connect_swapped(m->toast, "dismissed", G_CALLBACK(forget_toast), m);
    adw_toast_overlay_add_toast(m->overlay, g_object_ref(m->toast));
}

/* The toast that is showing is used again, with its time counted afresh: libadwaita 1.2 crashes if
 * one is dismissed while it is still sliding in. */
void messages_flush(messages *m)
{
    if (!m->unsaid.text[0])
        return;

    if (m->toast)
        ui_set_text(GTK_LABEL(adw_toast_get_custom_title(m->toast)), m->unsaid.text);
    else
        add_toast(m);
    m->unsaid = (dama_text){ "" };
    g_clear_handle_id(&m->expiry, g_source_remove);
    m->expiry = g_timeout_add_seconds(TOAST_SECONDS, expire, m);
}

void messages_complain(const messages *m, const char *title, const char *text)
{
    ui_set_text(m->bar_title, title);
    ui_set_text(m->bar_text, text);
    gtk_widget_set_visible(m->bar_reload, true);
    gtk_revealer_set_reveal_child(m->bar, true);
}

void messages_warn(const messages *m, const char *text)
{
    messages_complain(m, ui_sentence(text).text, "");
    gtk_widget_set_visible(m->bar_reload, false);
}

void messages_dismiss_warning(const messages *m)
{
    if (!gtk_widget_get_visible(m->bar_reload))
        messages_dismiss_complaint(m);
}

void messages_dismiss_complaint(const messages *m)
{
    gtk_revealer_set_reveal_child(m->bar, false);
}
