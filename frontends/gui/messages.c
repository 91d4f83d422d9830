#include "messages.h"

#include "ui.h"

#include "support/text.h"

enum {
    LONGEST_TOAST = 240, /* bytes, beyond which further remarks are dropped */
    TOAST_SECONDS = 4
};

void messages_init(messages *m, GtkBuilder *builder)
{
    *m = (messages){
        .overlay = ui_get(builder, "toasts"),
        .bar = ui_get(builder, "error_bar"),
        .bar_title = ui_get(builder, "error_title"),
        .bar_text = ui_get(builder, "error_text"),
    };
    g_signal_connect_swapped(ui_get(builder, "error_close"), "clicked",
                             G_CALLBACK(messages_dismiss_complaint), m);
}

void messages_free(messages *m)
{
    g_clear_weak_pointer(&m->toast);
}

void messages_say(messages *m, const char *text)
{
    if (strlen(m->unsaid.text) < LONGEST_TOAST)
        text_add(&m->unsaid, "%s%s", m->unsaid.text[0] ? "\n" : "", text);
}

void messages_flush(messages *m)
{
    if (!m->unsaid.text[0])
        return;

    /* A toast's own title is one line of markup. */
    GtkLabel *label = g_object_new(GTK_TYPE_LABEL, "wrap", true, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                                   "margin-top", 4, "margin-bottom", 4, NULL);
    ui_set_text(label, m->unsaid.text);
    m->unsaid = (dama_text){ "" };

    AdwToast *toast =
        g_object_new(ADW_TYPE_TOAST, "custom-title", label, "timeout", TOAST_SECONDS, NULL);
    if (m->toast)
        adw_toast_dismiss(m->toast);
    g_set_weak_pointer(&m->toast, toast);
    adw_toast_overlay_add_toast(m->overlay, toast);
}

void messages_complain(const messages *m, const char *title, const char *text)
{
    ui_set_text(m->bar_title, title);
    ui_set_text(m->bar_text, text);
    gtk_revealer_set_reveal_child(m->bar, true);
}

void messages_dismiss_complaint(const messages *m)
{
    gtk_revealer_set_reveal_child(m->bar, false);
}
