#include "exercise.h"

static void show_button(GtkWidget *widget, const json_t *button)
{
    g_autofree char *action = g_strconcat("win.", field_text(button, "action"), NULL);
    gtk_widget_set_visible(widget, button != NULL);
    gtk_button_set_label(GTK_BUTTON(widget), field_text(button, "label"));
    gtk_label_set_ellipsize(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(widget))),
                            PANGO_ELLIPSIZE_END);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(widget), button ? action : NULL);
    ui_set_class(widget, "suggested-action", field_flag(button, "main"));
}

void exercise_show(GtkBuilder *ui, const json_t *card)
{
    ui_show(ui, "exercise", card != NULL);
    ui_set_text(ui, "exercise_title", field_text(card, "title"));
    ui_set_text(ui, "exercise_note", field_text(card, "note"));
    ui_show(ui, "exercise_share", json_object_get(card, "share") != NULL);
    gtk_progress_bar_set_fraction(ui_get(ui, "exercise_share"), field_real(card, "share"));
    ui_set_class(ui_get(ui, "notice"), "praise", field_is(card, "tone", "right"));
    ui_set_class(ui_get(ui, "notice"), "refuted", field_is(card, "tone", "wrong"));

    ui_show(ui, "exercise_buttons", card != NULL);
    ui_show(ui, "undo", !card);
    ui_show(ui, "hint", !card);
    ui_show(ui, "steps", !card || (field_flag(card, "done") && !field_is(card, "kind", "lesson")));
    GtkWidget *widget = gtk_widget_get_first_child(ui_get(ui, "exercise_row"));
    for (size_t i = 0; widget; i++, widget = gtk_widget_get_next_sibling(widget))
        show_button(widget, json_array_get(json_object_get(card, "buttons"), i));
}
