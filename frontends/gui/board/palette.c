#include "palette.h"

#include <math.h>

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

void palette_load(palette *p, const dama_setup *setup)
{
    *p = (palette){ 0 };
    for (int dark = 0; dark < 2; dark++) {
        for (colour which = 0; which < COLOURS; which++) {
            const char *text = dama_setup_colour(setup, dark, names[which]);
            if (text)
                gdk_rgba_parse(&p->themes[dark][which], text);
        }
    }
}

const GdkRGBA *palette_colours(const palette *p)
{
    return p->themes[adw_style_manager_get_dark(adw_style_manager_get_default())];
}

void palette_watch(GtkWidget *widget)
{
    g_signal_connect_object(adw_style_manager_get_default(), "notify::dark",
                            G_CALLBACK(gtk_widget_queue_draw), widget, G_CONNECT_SWAPPED);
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

GdkRGBA colour_fade(GdkRGBA base, double opacity)
{
    base.alpha *= (float)opacity;
    return base;
}
