/* A list of games to pick from. More are asked for as it is scrolled, so it can be very long. The
 * page's state has those `games`, and whether there are `more`. */
#include "pages.h"

enum {
    GAMES_AT_A_TIME = 500
};

static const json_t *game_at(const page *p, unsigned position)
{
    return json_array_get(json_object_get(p->state, "games"), position);
}

static const json_t *collection_of(const page *p)
{
    return json_object_get(p->client->view, "collection");
}

static bool is_reading(const page *p)
{
    return json_object_get(collection_of(p), "percent") != NULL;
}

static void list_more(const page *p)
{
    json_t *games = json_object_get(p->state, "games");
    size_t had = json_array_size(games);
    json_t *request = request_new("list", gtk_editable_get_text(ui_get(p->ui, "search")));
    field_set(request, "from", json_integer((json_int_t)had));
    field_set(request, "count", json_integer(GAMES_AT_A_TIME));
    autojson *answer = client_ask(p->client, request);

    json_array_extend(games, json_object_get(answer, "games"));
    json_object_set_new(p->state, "more", json_boolean(field_flag(answer, "more")));
    for (size_t i = had; i < json_array_size(games); i++)
        gtk_string_list_append(ui_get(p->ui, "positions"), ""); /* only their number matters */
    ui_show(p->ui, "nothing", json_array_size(games) == 0 && !is_reading(p));
}

/* A list that has come to its end goes on when more of the file has been read. */
static void follow(const page *p)
{
    GtkWidget *progress = ui_get(p->ui, "progress");
    bool was_reading = gtk_widget_get_visible(progress);
    gtk_widget_set_visible(progress, is_reading(p));
    gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(progress),
                                  field_int(collection_of(p), "percent") / 100.0);
    if (was_reading && !field_flag(p->state, "more"))
        list_more(p);
}

static void on_edge_reached(const page *p, GtkPositionType edge)
{
    if (edge == GTK_POS_BOTTOM && field_flag(p->state, "more"))
        list_more(p);
}

static void search(const page *p)
{
    GtkStringList *positions = ui_get(p->ui, "positions");
    json_object_set_new(p->state, "games", json_array());
    json_object_del(p->state, "more");
    gtk_string_list_splice(positions, 0, g_list_model_get_n_items(G_LIST_MODEL(positions)), NULL);
    list_more(p);
}

static GtkWidget *new_label(const char *text, const char *style)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "ellipsize",
                                    PANGO_ELLIPSIZE_END, NULL);
    gtk_widget_add_css_class(label, style);
    return label;
}

static void fill_row(const page *p, GtkListItem *item)
{
    const json_t *game = game_at(p, gtk_list_item_get_position(item));
    const char *details = field_text(game, "details");
    g_autofree char *title =
        g_strdup_printf("%d. %s", field_int(game, "number"), field_text(game, "title"));
    g_autofree char *name = g_strdup_printf("%s: %s", title, details);
    GtkBox *row = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 2));

    gtk_box_append(row, new_label(title, "heading"));
    gtk_box_append(row, new_label(details, field_flag(game, "faulty") ? "error" : "dim-label"));
    ui_set_class(row, "accent", field_flag(game, "current"));
    ui_name(row, name);
    gtk_list_item_set_child(item, GTK_WIDGET(row));
}

static void pick(const page *p, unsigned position)
{
    g_autofree char *number = g_strdup_printf("%d", field_int(game_at(p, position), "number"));
    if (game_at(p, position))
        client_act(p->client, "pick", number);
}

static void pick_first(const page *p)
{
    pick(p, 0);
}

void page_open_games(const pages *all, const char *title)
{
    page *p = page_open(all, "games", title);
    page_connect(p, "rows", "bind", G_CALLBACK(fill_row));
    page_connect(p, "list", "activate", G_CALLBACK(pick));
    page_connect(p, "scroller", "edge-reached", G_CALLBACK(on_edge_reached));
    page_connect(p, "search", "changed", G_CALLBACK(search));
    page_connect(p, "search", "activate", G_CALLBACK(pick_first));
    page_connect(p, "search", "stop-search", G_CALLBACK(page_go_back));
    p->follow = follow;
    search(p);
    gtk_widget_grab_focus(ui_get(p->ui, "search"));
}
