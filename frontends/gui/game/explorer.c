#include "explorer.h"

/* White's wins, the draws and Black's wins. Unfinished games leave the rest empty. */
static void paint_results(cairo_t *cr, const GdkRGBA *colours, const json_t *move, int width,
                          int height)
{
    const GdkRGBA white = colours[COLOUR_WHITE_PIECE], black = colours[COLOUR_BLACK_PIECE];
    const struct {
        const char *key;
        GdkRGBA colour;
    } parts[] = { { "white", white },
                  { "draw", colour_mix(white, black, 0.45) },
                  { "black", black } };
    double x = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++) {
        double share = (double)field_int(move, parts[i].key) / MAX(1, field_int(move, "count"));
        gdk_cairo_set_source_rgba(cr, &parts[i].colour);
        cairo_rectangle(cr, x, 0, share * width, height);
        cairo_fill(cr);
        x += share * width;
    }
}

static GtkWidget *new_label(const char *text, const char *style, int width, double alignment)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", alignment,
                                    "width-chars", width, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    gtk_widget_add_css_class(label, style);
    return label;
}

static GtkWidget *add_button(void *box, GType type, GtkWidget *child, const char *action,
                             const char *target)
{
    GtkWidget *button =
        g_object_new(type, "child", child, "has-frame", false, "focus-on-click", false,
                     "action-target", g_variant_new_string(target), "action-name", action, NULL);
    gtk_box_append(box, button);
    return button;
}

static GtkWidget *new_results(const theme *t, json_t *move)
{
    GtkDrawingArea *bar = g_object_new(GTK_TYPE_DRAWING_AREA, "content-height", 10, NULL);
    picture_init(bar, t, paint_results);
    picture_show(bar, move);
    return g_object_new(GTK_TYPE_FRAME, "child", bar, "hexpand", true, "valign", GTK_ALIGN_CENTER,
                        NULL);
}

/* `counts` lines up the column of those. */
static void add_move(GtkBox *rows, GtkSizeGroup *counts, const theme *t, json_t *move)
{
    g_autofree char *count = g_strdup_printf("%d", field_int(move, "count"));
    GtkBox *row = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8));
    gtk_box_append(row, new_label(field_text(move, "move"), "heading", 6, 0));
    gtk_box_append(row, new_label(count, "numeric", -1, 1));
    gtk_size_group_add_widget(counts, gtk_widget_get_last_child(GTK_WIDGET(row)));
    gtk_box_append(row, new_results(t, move));
    gtk_box_append(row, new_label(field_text(move, "score"), "numeric", 5, 1));
    GtkWidget *button =
        add_button(rows, GTK_TYPE_BUTTON, GTK_WIDGET(row), "choose.move", field_text(move, "move"));
    gtk_widget_set_tooltip_text(button, field_text(move, "text"));
    ui_name(button, field_text(move, "text"));
}

static void add_game(GtkBox *rows, const json_t *game)
{
    g_autofree char *number = g_strdup_printf("%d", field_int(game, "number"));
    GtkBox *row = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
    gtk_box_append(row, new_label(field_text(game, "title"), "body", -1, 0));
    gtk_box_append(row, new_label(field_text(game, "details"), "dim-label", -1, 0));
    add_button(rows, GTK_TYPE_BUTTON, GTK_WIDGET(row), "choose.visit", number);
}

static GtkWidget *new_rows(const theme *t, const json_t *explorer)
{
    GtkBox *rows = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
    GtkWidget *summary = g_object_new(GTK_TYPE_LABEL, "label", field_text(explorer, "text"),
                                      "xalign", 0.0, "wrap", true, NULL);
    g_autoptr(GtkSizeGroup) counts = gtk_size_group_new(GTK_SIZE_GROUP_HORIZONTAL);
    FOR_EACH(move, i, explorer, "moves")
        add_move(rows, counts, t, move);
    gtk_widget_add_css_class(summary, "summary");
    gtk_box_append(rows, summary);
    FOR_EACH(game, i, explorer, "games")
        add_game(rows, game);
    if (field_flag(explorer, "more"))
        add_button(rows, GTK_TYPE_BUTTON, new_label(_("All These Games"), "accent", -1, 0),
                   "choose.browse", "here");
    return GTK_WIDGET(rows);
}

static void show_card(GtkBuilder *ui, const theme *t, json_t *explorer)
{
    GtkWidget *sources = ui_get(ui, "explorer_sources");
    if (!explorer || json_equal(explorer, g_object_get_data(G_OBJECT(sources), "shown")))
        return;
    ui_keep(sources, "shown", explorer);
    if (!gtk_widget_get_first_child(sources))
        FOR_EACH(source, i, explorer, "sources")
            add_button(sources, GTK_TYPE_TOGGLE_BUTTON,
                       new_label(field_text(source, "title"), "heading", -1, 0.5), "choose.explore",
                       field_text(source, "name"));
    ui_show(ui, "explorer_progress", json_object_get(explorer, "percent") != NULL);
    gtk_progress_bar_set_fraction(ui_get(ui, "explorer_progress"),
                                  field_int(explorer, "percent") / 100.0);
    gtk_scrolled_window_set_child(ui_get(ui, "explorer_scroller"), new_rows(t, explorer));
}

void explorer_show(GtkBuilder *ui, const theme *t, const json_t *view)
{
    const json_t *collection = json_object_get(view, "collection");
    ui_show(ui, "explorer", json_object_get(view, "explorer") != NULL);
    show_card(ui, t, json_object_get(view, "explorer"));
    ui_show(ui, "collection", field_int(collection, "number") > 0);
    ui_set_text(ui, "collection_place", field_text(collection, "text"));
    gtk_widget_set_tooltip_text(ui_get(ui, "collection_list"), field_text(collection, "title"));
}
