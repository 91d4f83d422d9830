/* How boards look and sound: the colours, light and dark, and what the player has switched on. */
#ifndef DAMA_GUI_THEME_H
#define DAMA_GUI_THEME_H

#include "gui/common/client.h"
#include "gui/common/ui.h"

#define USUAL_THEME "walnut"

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

typedef struct theme {
    GdkRGBA light[COLOURS], dark[COLOURS];
    const char *name; /* of the squares' colours in themes.json; interned */
    bool coordinates, sound;
} theme;

/* The scripts choose the colours, but for the squares of any theme other than the usual one. */
void theme_load(theme *t, client *c);
/* Tells those who watch. */
void theme_changed(void);
/* The light or the dark colours, as the desktop has it, indexed by `colour`. */
const GdkRGBA *theme_colours(const theme *t);
/* Calls `redraw` when the desktop changes between the two, or the theme does. */
void theme_watch(void *widget, void (*redraw)(GtkWidget *widget));

/* A picture is a drawing area that paints a part of the view in the theme's colours. */
typedef void painter(cairo_t *cr, const GdkRGBA *colours, const json_t *subject, int width,
                     int height);
/* Borrows `t`. */
void picture_init(GtkDrawingArea *area, const theme *t, painter *paint);
/* Keeps a reference to `subject`. For NULL nothing is painted. */
void picture_show(GtkDrawingArea *area, json_t *subject);
const json_t *picture_subject(GtkDrawingArea *area);

GdkRGBA colour_mix(GdkRGBA from, GdkRGBA to, double share);
/* Towards white for a positive amount, and towards black for a negative one. */
GdkRGBA colour_shade(GdkRGBA base, double amount);

#endif
