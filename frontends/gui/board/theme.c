#include "theme.h"

#include <math.h>

#define DIMMING 0.16 /* of a theme's squares on a dark desktop */

static const char *const names[COLOURS] = {
    [COLOUR_LIGHT_SQUARE] = "light_square",
    [COLOUR_DARK_SQUARE] = "dark_square",
    [COLOUR_HOLE] = "hole",
    [COLOUR_WHITE_PIECE] = "white_piece",
    [COLOUR_BLACK_PIECE] = "black_piece",
    [COLOUR_CROWN] = "crown",
    [COLOUR_LAST_MOVE] = "last_move",
    [COLOUR_SELECTION] = "selection",
    [COLOUR_MUST_CAPTURE] = "must_capture",
    [COLOUR_ARROW] = "arrow",
};

static void colour_square(theme *t, colour which, const char *text)
{
    if (gdk_rgba_parse(&t->light[which], text))
        t->dark[which] = colour_shade(t->light[which], -DIMMING);
}

void theme_load(theme *t, client *c)
{
    json_t *wanted = json_array();
    for (colour which = 0; which < COLOURS; which++)
        json_array_append_new(wanted, json_string(names[which]));
    autojson *answer = client_ask(c, json_pack("{ss so}", "action", "colours", "names", wanted));

    for (colour which = 0; which < COLOURS; which++) {
        gdk_rgba_parse(&t->light[which],
                       field_text(json_object_get(answer, "light"), names[which]));
        gdk_rgba_parse(&t->dark[which], field_text(json_object_get(answer, "dark"), names[which]));
    }
    autojson *themes = g_str_equal(t->name, USUAL_THEME) ? NULL : ui_load_json("themes");
    colour_square(t, COLOUR_LIGHT_SQUARE, field_text(json_object_get(themes, t->name), "light"));
    colour_square(t, COLOUR_DARK_SQUARE, field_text(json_object_get(themes, t->name), "dark"));
    theme_changed();
}

const GdkRGBA *theme_colours(const theme *t)
{
    return adw_style_manager_get_dark(adw_style_manager_get_default()) ? t->dark : t->light;
}

void theme_changed(void)
{
    g_object_notify(G_OBJECT(adw_style_manager_get_default()), "dark");
}

void theme_watch(void *widget, void (*redraw)(GtkWidget *widget))
{
    g_signal_connect_object(adw_style_manager_get_default(), "notify::dark", G_CALLBACK(redraw),
                            widget, G_CONNECT_SWAPPED);
}

typedef struct picture {
    const theme *theme;
    painter *paint;
} picture;

static void draw_picture(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *data)
{
    const picture *p = data;
    if (picture_subject(area))
        p->paint(cr, theme_colours(p->theme), picture_subject(area), width, height);
}

void picture_init(GtkDrawingArea *area, const theme *t, painter *paint)
{
    picture p = { t, paint };
    gtk_drawing_area_set_draw_func(area, draw_picture, g_memdup2(&p, sizeof p), g_free);
    theme_watch(area, gtk_widget_queue_draw);
}

void picture_show(GtkDrawingArea *area, json_t *subject)
{
    ui_keep(area, "subject", subject);
    gtk_widget_queue_draw(GTK_WIDGET(area));
}

const json_t *picture_subject(GtkDrawingArea *area)
{
    return g_object_get_data(G_OBJECT(area), "subject");
}

static float mix(float from, float to, double share)
{
    return (float)adw_lerp((double)from, (double)to, share);
}

GdkRGBA colour_mix(GdkRGBA from, GdkRGBA to, double share)
{
    return (GdkRGBA){ mix(from.red, to.red, share), mix(from.green, to.green, share),
                      mix(from.blue, to.blue, share), from.alpha };
}

GdkRGBA colour_shade(GdkRGBA base, double amount)
{
    float level = amount > 0 ? 1 : 0;
    return colour_mix(base, (GdkRGBA){ level, level, level, 1 }, fabs(amount));
}
