#include "page.h"

bool pages_cover_game(const pages *all)
{
    return gtk_stack_get_visible_child(all->stack) !=
           gtk_stack_get_child_by_name(all->stack, "game");
}

void pages_close(const pages *all)
{
    GtkWidget *root = gtk_stack_get_visible_child(all->stack);
    if (!pages_cover_game(all))
        return;
    gtk_stack_set_visible_child_name(all->stack, "game");
    gtk_stack_remove(all->stack, root);
}

void pages_follow(const pages *all)
{
    const page *p = g_object_get_data(G_OBJECT(gtk_stack_get_visible_child(all->stack)), "page");
    if (p && p->follow)
        p->follow(p);
}

/* "view" begins a game, if a list of games has stood in for one since the start. */
void page_go_back(const page *p)
{
    client *c = p->client;
    pages_close(p->all);
    client_act(c, "view", NULL);
}

static void page_free(void *data)
{
    page *p = data;
    g_object_unref(p->ui);
    json_decref(p->state);
    g_free(p);
}

page *page_open(const pages *all, const char *name, const char *title)
{
    page *p = g_new(page, 1);
    *p = (page){ all, all->client, ui_load(ui_load(gtk_builder_new(), "page"), name),
                 gtk_box_new(GTK_ORIENTATION_VERTICAL, 0), json_object() };
    g_object_set_data_full(G_OBJECT(p->root), "page", p, page_free);

    GtkWidget *confirm = GTK_WIDGET(gtk_builder_get_object(p->ui, "confirm"));
    if (confirm)
        adw_header_bar_pack_end(ui_get(p->ui, "header"), confirm);
    adw_window_title_set_title(ui_get(p->ui, "title"), title);
    gtk_widget_set_vexpand(ui_get(p->ui, "content"), true);
    gtk_box_append(GTK_BOX(p->root), ui_get(p->ui, "header"));
    gtk_box_append(GTK_BOX(p->root), ui_get(p->ui, "content"));

    page_connect(p, "back", "clicked", G_CALLBACK(page_go_back));

    pages_close(all); /* a list of games can come at any time */
    gtk_stack_add_child(all->stack, p->root);
    gtk_stack_set_visible_child(all->stack, p->root);
    gtk_widget_grab_focus(confirm ? confirm : ui_get(p->ui, "back"));
    return p;
}

void page_connect(page *p, const char *id, const char *signal, GCallback handler)
{
    GClosure *closure = g_cclosure_new_swap(handler, p, NULL);
    g_object_watch_closure(G_OBJECT(p->root), closure);
    g_signal_connect_closure(ui_get(p->ui, id), signal, closure, false);
}

void page_offer(const page *p, const char *id, json_t *choices, const char *name)
{
    g_autoptr(GtkStringList) titles = gtk_string_list_new(NULL);
    unsigned selected = 0;
    for (unsigned i = 0; i < json_array_size(choices); i++) {
        gtk_string_list_take(titles, ui_sentence(field_text(json_array_get(choices, i), "title")));
        if (field_is(json_array_get(choices, i), "name", name))
            selected = i;
    }
    json_object_set(p->state, id, choices);
    adw_combo_row_set_model(ui_get(p->ui, id), G_LIST_MODEL(titles));
    adw_combo_row_set_selected(ui_get(p->ui, id), selected);
}

const json_t *page_choice(const page *p, const char *id)
{
    return json_array_get(json_object_get(p->state, id),
                          adw_combo_row_get_selected(ui_get(p->ui, id)));
}
