/* The colours that the scripts chose for the board, in both themes. */
#ifndef DAMA_GUI_PALETTE_H
#define DAMA_GUI_PALETTE_H

#include <dama/private/setup.h>

#include <adwaita.h>

typedef enum colour {
    COLOUR_LIGHT_SQUARE,
    COLOUR_DARK_SQUARE,
    COLOUR_HOLE,
    COLOUR_WHITE_PIECE,
    COLOUR_BLACK_PIECE,
    COLOUR_CROWN,
    COLOUR_LAST_MOVE,
    COLOUR_SELECTION,
    COLOUR_MUST_CAPTURE,
    COLOUR_ARROW,
    COLOURS
} colour;

typedef struct palette {
    GdkRGBA themes[2][COLOURS]; /* light, then dark */
} palette;

void palette_load(palette *p, const dama_setup *setup);
/* The colours of the theme in force, indexed by `colour`. */
const GdkRGBA *palette_colours(const palette *p);
/* Redraws `widget` whenever the theme changes. */
void palette_watch(GtkWidget *widget);

GdkRGBA colour_mix(GdkRGBA from, GdkRGBA to, double share);
/* Towards white for a positive amount, and towards black for a negative one. */
GdkRGBA colour_shade(GdkRGBA base, double amount);
GdkRGBA colour_fade(GdkRGBA base, double opacity);

#endif
