/* A list of games to pick from. Rows are made only for those in view, so it can be very long. */
#include "pages.h"

#include "gui/files.h"
#include "gui/ui.h"
#include "shared/pdn/text.h"
#include "shared/text/i18n.h"

#include "support/text.h"

enum {
    TESTS_AT_A_TIME = 2000 /* games that a search looks at between two turns of the main loop */
};

typedef struct picker {
    window *window;
    const catalogue *games;
    GtkListView *list;
    GtkEditable *search;
    GtkWidget *nothing;
    GtkStringList *matches; /* each is a game's index */
    size_t tested;
    guint searching;
} picker;

static size_t index_of_match(void *match)
{
    return (size_t)g_ascii_strtoull(gtk_string_object_get_string(match), NULL, 10);
}

static gboolean search_on(void *data)
{
    picker *p = data;
    g_autoptr(GStrvBuilder) found = g_strv_builder_new();
    size_t count = p->games->listing.count, end = MIN(count, p->tested + TESTS_AT_A_TIME);
    for (; p->tested < end; p->tested++)
        if (catalogue_matches(p->games, p->tested, gtk_editable_get_text(p->search)))
            g_strv_builder_add(found, text_of("%zu", p->tested).text);

    g_auto(GStrv) indices = g_strv_builder_end(found);
    GListModel *model = G_LIST_MODEL(p->matches);
    gtk_string_list_splice(p->matches, g_list_model_get_n_items(model), 0,
                           (const char *const *)indices);
    gtk_widget_set_visible(p->nothing, end == count && g_list_model_get_n_items(model) == 0);
    if (end == count)
        p->searching = 0;
    return end < count;
}

static void stop_searching(picker *p)
{
    g_clear_handle_id(&p->searching, g_source_remove);
}

static void search_afresh(picker *p)
{
    stop_searching(p);
    gtk_string_list_splice(p->matches, 0, g_list_model_get_n_items(G_LIST_MODEL(p->matches)), NULL);
    p->tested = 0;
    p->searching = g_idle_add(search_on, p);
}

static GtkWidget *new_label(const char *text, const char *style)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "ellipsize",
                                    PANGO_ELLIPSIZE_END, NULL);
    gtk_widget_add_css_class(label, style);
    return label;
}

static void fill_row(const picker *p, GtkListItem *item)
{
    size_t index = index_of_match(gtk_list_item_get_item(item));
    dama_text title = text_of("%zu. %s", index + 1, catalogue_title(p->games, index).text);
    dama_text details = catalogue_details(p->games, index);
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_VERTICAL, 2);

    gtk_box_append(GTK_BOX(row), new_label(title.text, "heading"));
    gtk_box_append(
        GTK_BOX(row),
        new_label(details.text, p->games->listing.games[index].error ? "error" : "dim-label"));
    ui_name(row, text_of("%s: %s", title.text, details.text).text);
    gtk_list_item_set_child(item, row);
}

static void on_activated(const picker *p, unsigned position)
{
    g_autoptr(GObject) match = g_list_model_get_item(G_LIST_MODEL(p->matches), position);
    if (match)
        files_pick(window_files(p->window), index_of_match(match));
}

static void open_first(const picker *p)
{
    on_activated(p, 0);
}

/* The games may be gone before the widgets are. */
static void let_go(picker *p)
{
    stop_searching(p);
    g_signal_handlers_disconnect_by_data(p->search, p);
    gtk_list_view_set_factory(p->list, NULL);
}

void page_open_games(window *w, const catalogue *games)
{
    g_autoptr(GtkBuilder) builder = ui_load("games");
    g_autofree char *name = g_filename_display_basename(games->path.text);
    GtkWidget *content = ui_get(builder, "content");
    picker *p = ui_attach(content, sizeof *p);
    *p = (picker){
        .window = w,
        .games = games,
        .list = ui_get(builder, "list"),
        .search = ui_get(builder, "search"),
        .nothing = ui_get(builder, "nothing"),
        .matches = ui_get(builder, "matches"),
    };
    g_signal_connect_swapped(ui_get(builder, "rows"), "bind", G_CALLBACK(fill_row), p);
    g_signal_connect_swapped(p->list, "activate", G_CALLBACK(on_activated), p);
    g_signal_connect_swapped(p->search, "changed", G_CALLBACK(search_afresh), p);
    g_signal_connect_swapped(p->search, "activate", G_CALLBACK(open_first), p);
    g_signal_connect_swapped(p->search, "stop-search", G_CALLBACK(window_show_game), w);
    g_signal_connect_swapped(content, "unrealize", G_CALLBACK(let_go), p);
    search_afresh(p);
    page_open(w, games->shelf.count ? _("My Games") : pdn_printable(name).text, content, NULL);
    gtk_widget_grab_focus(GTK_WIDGET(p->search));
}
