/* How to play each variant: its help, with the diagrams drawn. */
#include "pages.h"

#include "gui/board/board.h"

static void add_text(GtkBox *box, const char *text, const char *style, double alignment)
{
    if (!*text)
        return;
    GtkWidget *label =
        g_object_new(GTK_TYPE_LABEL, "label", text, "wrap", true, "xalign", alignment, NULL);
    gtk_widget_add_css_class(label, style);
    gtk_box_append(box, label);
}

static void add_diagram(GtkBox *box, const theme *t, const json_t *passage)
{
    GuiBoard *diagram =
        g_object_new(gui_board_get_type(), "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);
    gui_board_set_up(diagram, t, (board_listener){ 0 });
    gui_board_show(diagram, json_object_get(passage, "board"));
    ui_name(diagram, field_text(passage, "fen"));
    gtk_widget_add_css_class(GTK_WIDGET(diagram), "diagram");
    gtk_box_append(box, GTK_WIDGET(diagram));
    add_text(box, field_text(passage, "move"), "dim-label", 0.5);
}

static void show_help(const page *p)
{
    autojson *help =
        client_ask(p->client, request_new("rules", field_text(page_choice(p, "variant"), "name")));
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 6));
    FOR_EACH(passage, i, help, "passages") {
        add_text(box, field_text(passage, "heading"), "title-3", 0);
        add_text(box, field_text(passage, "text"), "body", 0);
        if (json_object_get(passage, "board"))
            add_diagram(box, p->all->theme, passage);
    }
    adw_bin_set_child(ui_get(p->ui, "text"), GTK_WIDGET(box));
}

void page_open_rules(const pages *all)
{
    page *p = page_open(all, "rules", _("How to Play"));
    autojson *choices = client_ask(p->client, request_new("choices", NULL));
    page_offer(p, "variant", json_object_get(choices, "variants"),
               field_text(p->client->view, "variant"));
    show_help(p);
    page_connect(p, "variant", "notify::selected", G_CALLBACK(show_help));
    gtk_widget_grab_focus(ui_get(p->ui, "content")); /* so that the arrow keys scroll */
}
