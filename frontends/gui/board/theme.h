/* How boards look: the colours that the scripts chose, light and dark, and the squares' names. */
#ifndef DAMA_GUI_THEME_H
#define DAMA_GUI_THEME_H

#include "gui/common/client.h"
#include "gui/common/ui.h"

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
    bool coordinates;
} theme;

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
