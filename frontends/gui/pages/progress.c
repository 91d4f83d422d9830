/* The player's rating, drawn result by result. */
#include "pages.h"

#include "gui/common/dialogs.h"

#include <math.h>

enum {
    LEFT = 30, /* pixels, for the numbers of the levels */
    MARGIN = 12,
    LEVELS_A_LINE = 5,
    MOST_DOTS = 60
};

typedef struct chart {
    const json_t *results;
    double top, width, height;
} chart;

static double height_of(const chart *c, double level)
{
    return MARGIN + (c->height - 2 * MARGIN) * (c->top - CLAMP(level, 1, c->top)) / (c->top - 1);
}

/* Goes on to a result's rating, or to so many deviations above it. */
static void line_to_result(cairo_t *cr, const chart *c, size_t index, double deviations)
{
    const json_t *result = json_array_get(c->results, index);
    double share = (double)index / MAX(1, (double)json_array_size(c->results) - 1);
    cairo_line_to(
        cr, LEFT + MARGIN + (c->width - LEFT - 3 * MARGIN) * share,
        height_of(c, field_real(result, "rating") + deviations * field_real(result, "deviation")));
}

static void draw_levels(GtkWidget *area, cairo_t *cr, const chart *c)
{
    for (int level = 0; level <= c->top; level += LEVELS_A_LINE) {
        g_autofree char *number = g_strdup_printf("%d", MAX(level, 1));
        g_autoptr(PangoLayout) label = gtk_widget_create_pango_layout(area, number);
        int width = 0, height = 0;
        pango_layout_get_pixel_size(label, &width, &height);
        cairo_set_source_rgba(cr, 0.5, 0.5, 0.5, 0.3);
        cairo_rectangle(cr, LEFT + 4, round(height_of(c, level)), c->width - LEFT - MARGIN, 1);
        cairo_fill(cr);
        cairo_set_source_rgb(cr, 0.5, 0.5, 0.5);
        cairo_move_to(cr, LEFT - width - 2, height_of(c, level) - height / 2.0);
        pango_cairo_show_layout(cr, label);
        cairo_new_path(cr);
    }
}

static void draw_chart(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *context)
{
    const json_t *answer = json_object_get(((const page *)context)->state, "answer");
    chart c = { json_object_get(answer, "results"), field_real(answer, "top"), width, height };
    size_t count = json_array_size(c.results);
    draw_levels(GTK_WIDGET(area), cr, &c);

    for (size_t i = 0; i < 2 * count; i++)
        line_to_result(cr, &c, i < count ? i : 2 * count - 1 - i, i < count ? 1 : -1);
    cairo_set_source_rgba(cr, 0.21, 0.52, 0.89, 0.2);
    cairo_fill(cr);
    for (size_t i = 0; i < count; i++)
        line_to_result(cr, &c, i, 0);
    cairo_set_source_rgb(cr, 0.21, 0.52, 0.89);
    cairo_stroke(cr);

    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_width(cr, 7);
    for (size_t i = count > MOST_DOTS ? count - 1 : 0; i < count; i++) {
        line_to_result(cr, &c, i, 0);
        line_to_result(cr, &c, i, 0);
        cairo_stroke(cr);
    }
}

static void show_progress(const page *p)
{
    json_t *answer = client_ask(
        p->client, request_new("progress", field_text(page_choice(p, "variant"), "name")));
    g_autoptr(GString) totals = g_string_new("");
    FOR_EACH(sentence, i, answer, "totals")
        g_string_append_printf(totals, "%s%s", i ? "\n" : "", json_string_value(sentence));
    field_set(p->state, "answer", answer);
    gtk_editable_set_text(ui_get(p->ui, "player"), field_text(answer, "player"));
    ui_set_text(p->ui, "summary", field_text(answer, "summary"));
    ui_set_text(p->ui, "totals", totals->str);
    ui_name(ui_get(p->ui, "chart"), field_text(answer, "summary"));
    gtk_widget_queue_draw(ui_get(p->ui, "chart"));
}

static void on_player(const page *p)
{
    if (client_act(p->client, "player", gtk_editable_get_text(ui_get(p->ui, "player"))))
        show_progress(p);
}

static void on_export(const page *p)
{
    dialog_choose_file(p->root, "export", "choose.export");
}

static void on_play(const page *p)
{
    client_send(p->client, json_pack("{ss ss ss si}", "action", "new", "level", "auto", "variant",
                                     field_text(page_choice(p, "variant"), "name"), "odds", 0));
}

void page_open_progress(const pages *all)
{
    page *p = page_open(all, "progress", _("Progress"));
    autojson *choices = client_ask(p->client, request_new("choices", NULL));
    page_offer(p, "variant", json_object_get(choices, "variants"),
               field_text(p->client->view, "variant"));
    gtk_drawing_area_set_draw_func(ui_get(p->ui, "chart"), draw_chart, p, NULL);
    show_progress(p);
    page_connect(p, "variant", "notify::selected", G_CALLBACK(show_progress));
    page_connect(p, "player", "apply", G_CALLBACK(on_player));
    page_connect(p, "export", "clicked", G_CALLBACK(on_export));
    page_connect(p, "play", "clicked", G_CALLBACK(on_play));
}
