#include "cards.h"

#include "graph.h"

#include "gui/board/artwork.h"

/* They overlap more as they grow in number. */
static void paint_captives(cairo_t *cr, const GdkRGBA *colours, const json_t *strip, int width,
                           int height)
{
    int taken = field_int(strip, "taken");
    double step = MIN(height * 0.45, (double)(width - height) / MAX(1, taken - 1));
    for (int i = taken - 1; i >= 0; i--)
        artwork_token(cr, colours, (piece){ .black = !piece_of(strip).black },
                      (point){ width - height / 2.0 - i * step, height / 2.0 }, height);
}

static void strip_init(AdwBin *holder, const theme *t)
{
    GtkBuilder *ui = ui_load(gtk_builder_new(), "strip");
    picture_init(ui_get(ui, "token"), t, artwork_paint_token);
    picture_init(ui_get(ui, "captives"), t, paint_captives);
    adw_bin_set_child(holder, ui_get(ui, "root"));
    g_object_set_data_full(G_OBJECT(holder), "ui", ui, g_object_unref);
}

static void show_strip(GObject *holder, json_t *strip)
{
    GtkBuilder *ui = g_object_get_data(holder, "ui");
    int taken = field_int(strip, "taken");
    g_autofree char *level = ui_sentence(field_text(strip, "level"));
    g_autofree char *computer = g_strdup_printf(_("Computer, %s"), level);
    const char *player = *level ? computer : field_text(strip, "player");
    const char *side = field_text(strip, "title");
    g_autofree char *count = g_strdup_printf("%d", taken);
    g_autofree char *spoken =
        g_strdup_printf(PLURAL("%d piece taken", "%d pieces taken", taken), taken);

    picture_show(ui_get(ui, "token"), strip);
    ui_set_text(ui, "name", *player ? player : side);
    ui_set_text(ui, "colour", *player ? side : "");
    ui_set_class(ui_get(ui, "root"), "to-move", field_flag(strip, "to_move"));
    ui_show(ui, "marker", field_flag(strip, "to_move"));
    picture_show(ui_get(ui, "captives"), strip);
    gtk_label_set_text(ui_get(ui, "count"), taken ? count : "");
    ui_name(ui_get(ui, "count"), spoken);
    ui_set_text(ui, "clock", field_text(strip, "clock"));
    ui_set_class(ui_get(ui, "clock"), "error", field_flag(strip, "short_of_time"));
}

static void paint_bar(cairo_t *cr, const GdkRGBA *colours, const json_t *white, int width,
                      int height)
{
    gdk_cairo_set_source_rgba(cr, &colours[COLOUR_BLACK_PIECE]);
    cairo_paint(cr);
    gdk_cairo_set_source_rgba(cr, &colours[COLOUR_WHITE_PIECE]);
    cairo_rectangle(cr, 0, 0, json_number_value(white) * width, height);
    cairo_fill(cr);
    gdk_cairo_set_source_rgba(cr, &colours[COLOUR_SELECTION]);
    cairo_rectangle(cr, width / 2.0 - 1, 0, 2, height);
    cairo_fill(cr);
}

/* A row with no line stays, empty, so that the card keeps its size. */
static void show_best_line(GtkWidget *row, const json_t *line)
{
    const char *score = field_text(line, "score"), *moves = field_text(line, "moves");
    GtkWidget *box = gtk_button_get_child(GTK_BUTTON(row));
    g_autofree char *name = g_strdup_printf(_("Try %s (%s)"), moves, score);
    gtk_label_set_text(GTK_LABEL(gtk_widget_get_first_child(box)), score);
    gtk_label_set_text(GTK_LABEL(gtk_widget_get_last_child(box)), moves);
    gtk_widget_set_can_target(row, line != NULL);
    gtk_widget_set_tooltip_text(row, moves);
    ui_name(row, line ? name : "");
}

static void show_analysis(GtkBuilder *ui, const json_t *analysis)
{
    const char *verdict = field_text(analysis, "verdict");
    g_autofree char *depth = g_strdup_printf(_("Depth %d"), field_int(analysis, "depth"));
    ui_set_text(ui, "verdict", *verdict ? verdict : _("Analysing…"));
    ui_set_text(ui, "depth", json_object_get(analysis, "depth") ? depth : "");
    ui_set_class(ui_get(ui, "depth"), "accent", field_flag(analysis, "running"));
    /* Until there is a new figure the bar keeps the old, or it would jump with every move. */
    if (json_object_get(analysis, "white"))
        picture_show(ui_get(ui, "bar"), json_object_get(analysis, "white"));

    GtkWidget *row = gtk_widget_get_first_child(ui_get(ui, "lines"));
    for (size_t i = 0; row; i++, row = gtk_widget_get_next_sibling(row))
        show_best_line(row, json_array_get(json_object_get(analysis, "lines"), i));
}

static void show_review(GtkBuilder *ui, json_t *review)
{
    bool ready = json_object_get(review, "points") != NULL;
    gtk_stack_set_visible_child_name(ui_get(ui, "stages"), ready ? "ready" : "working");
    gtk_progress_bar_set_fraction(ui_get(ui, "progress"), field_int(review, "percent") / 100.0);
    picture_show(ui_get(ui, "graph"), review);
    ui_set_text(ui, "review_title", field_text(review, "title"));
    ui_set_text(ui, "review_detail", field_text(review, "detail"));
}

/* Lines that were only taken back go in a menu, so that a casual game needs no card. */
static void show_quiet_lines(GtkMenuButton *button, const json_t *view)
{
    autojson *items = json_array();
    FOR_EACH(line, i, view, "alternatives")
        if (field_flag(line, "quiet"))
            json_array_append_new(items, json_pack("{ss so}", "title", field_text(line, "text"),
                                                   "name", json_sprintf("%zu", i + 1)));
    ui_set_menu(button, items, "choose.follow");
    gtk_widget_set_visible(GTK_WIDGET(button), json_array_size(items) > 0);
}

void cards_init(GtkBuilder *ui, const theme *t)
{
    autojson *even = json_real(0.5);
    strip_init(ui_get(ui, "far_strip"), t);
    strip_init(ui_get(ui, "near_strip"), t);
    picture_init(ui_get(ui, "bar"), t, paint_bar);
    picture_show(ui_get(ui, "bar"), even);
    graph_init(ui_get(ui, "graph"), t);
}

void cards_show(GtkBuilder *ui, const json_t *view)
{
    json_t *analysis = json_object_get(view, "analysis"), *review = json_object_get(view, "review");
    ui_show(ui, "analysis", analysis != NULL);
    ui_show(ui, "review", review != NULL);
    ui_show(ui, "players",
            !json_object_get(view, "practice") && !analysis && !review &&
                !json_object_get(view, "explorer"));
    FOR_EACH(strip, i, view, "strips")
        show_strip(ui_get(ui, i == 0 ? "far_strip" : "near_strip"), strip);
    show_analysis(ui, analysis);
    show_review(ui, review);
    show_quiet_lines(ui_get(ui, "quiet_lines"), view);
}
