#include "strip.h"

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

GtkBuilder *strip_new(AdwBin *holder, const theme *t)
{
    GtkBuilder *ui = ui_load(gtk_builder_new(), "strip");
    picture_init(ui_get(ui, "token"), t, artwork_paint_token);
    picture_init(ui_get(ui, "captives"), t, paint_captives);
    adw_bin_set_child(holder, ui_get(ui, "root"));
    return ui;
}

void strip_show(GtkBuilder *ui, json_t *strip)
{
    int taken = field_int(strip, "taken");
    g_autofree char *count = g_strdup_printf("%d", taken);
    g_autofree char *spoken =
        g_strdup_printf(PLURAL("%d piece taken", "%d pieces taken", taken), taken);

    picture_show(ui_get(ui, "token"), strip);
    ui_set_text(ui, "name", field_text(strip, "title"));
    ui_set_text(ui, "player", field_text(strip, "player"));
    ui_set_class(ui_get(ui, "root"), "to-move", field_flag(strip, "to_move"));
    ui_show(ui, "marker", field_flag(strip, "to_move"));
    picture_show(ui_get(ui, "captives"), strip);
    gtk_label_set_text(ui_get(ui, "count"), taken ? count : "");
    ui_name(ui_get(ui, "count"), spoken);
    ui_set_text(ui, "clock", field_text(strip, "clock"));
    ui_set_class(ui_get(ui, "clock"), "error", field_flag(strip, "short_of_time"));
}
