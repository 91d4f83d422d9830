#include "graph.h"

#include "controller/study.h"
#include "gui/board/geometry.h"
#include "gui/ui.h"

#include <math.h>

enum {
    DOT_RADIUS = 4,
    MARGIN = DOT_RADIUS + 2
};

typedef struct graph {
    const controller *controller;
    const palette *palette;
    GtkWidget *area;
} graph;

static point point_at(const graph *g, const review *r, size_t ply)
{
    double width = gtk_widget_get_width(g->area) - 2 * MARGIN;
    double height = gtk_widget_get_height(g->area) - 2 * MARGIN;
    return (point){ MARGIN + width * (double)ply / (double)r->plies,
                    MARGIN + height * (1 - r->points[ply].chances) };
}

static void fill_whites_share(const graph *g, const review *r, cairo_t *cr, int width, int height)
{
    cairo_move_to(cr, 0, height);
    cairo_line_to(cr, 0, point_at(g, r, 0).y);
    for (size_t ply = 0; ply <= r->plies; ply++)
        cairo_line_to(cr, point_at(g, r, ply).x, point_at(g, r, ply).y);
    cairo_line_to(cr, width, point_at(g, r, r->plies).y);
    cairo_line_to(cr, width, height);
    cairo_fill(cr);
}

/* The same colours as the marks have in style.css. */
static void draw_dot(cairo_t *cr, point at, review_verdict verdict)
{
    static const GdkRGBA colours[REVIEW_VERDICTS] = {
        [REVIEW_GOOD] = { 0.57F, 0.25F, 0.67F, 1 }, /* a shot, which did no harm */
        [REVIEW_INACCURACY] = { 0.96F, 0.76F, 0.07F, 1 },
        [REVIEW_MISTAKE] = { 1, 0.47F, 0, 1 },
        [REVIEW_BLUNDER] = { 0.88F, 0.11F, 0.14F, 1 },
    };
    cairo_arc(cr, at.x, at.y, DOT_RADIUS, 0, 2 * G_PI);
    gdk_cairo_set_source_rgba(cr, &colours[verdict]);
    cairo_fill_preserve(cr);
    cairo_set_source_rgb(cr, 1, 1, 1);
    cairo_set_line_width(cr, 1);
    cairo_stroke(cr);
}

static void draw(G_GNUC_UNUSED GtkDrawingArea *area, cairo_t *cr, int width, int height, void *data)
{
    const graph *g = data;
    const GdkRGBA *colours = palette_colours(g->palette);
    const review *r = controller_review(g->controller);
    if (!r)
        return;

    gdk_cairo_set_source_rgba(cr, &colours[COLOUR_BLACK_PIECE]);
    cairo_paint(cr);
    gdk_cairo_set_source_rgba(cr, &colours[COLOUR_WHITE_PIECE]);
    fill_whites_share(g, r, cr, width, height);
    cairo_set_source_rgba(cr, 0.5, 0.5, 0.5, 0.6);
    cairo_rectangle(cr, 0, floor(height / 2.0), width, 1);
    cairo_fill(cr);
    gdk_cairo_set_source_rgba(cr, &colours[COLOUR_SELECTION]);
    cairo_rectangle(cr, round(point_at(g, r, controller_reviewed_ply(g->controller)).x) - 1, 0, 2,
                    height);
    cairo_fill(cr);
    for (size_t ply = 1; ply <= r->plies; ply++)
        if (review_is_notable(&r->moves[ply - 1]))
            draw_dot(cr, point_at(g, r, ply), r->moves[ply - 1].verdict);
}

/* A dot counts as nearer than it is, or in a long game it would be hard to hit. */
static size_t ply_near(const graph *g, const review *r, double x)
{
    size_t nearest = 0;
    double least = HUGE_VAL;
    for (size_t ply = 0; ply <= r->plies; ply++) {
        double distance = fabs(point_at(g, r, ply).x - x);
        if (ply > 0 && review_is_notable(&r->moves[ply - 1]))
            distance -= DOT_RADIUS;
        if (distance < least) {
            least = distance;
            nearest = ply;
        }
    }
    return nearest;
}

static void on_dragged(GtkGestureDrag *gesture, G_GNUC_UNUSED double x, G_GNUC_UNUSED double y,
                       const graph *g)
{
    const review *r = controller_review(g->controller);
    double start = 0, offset = 0;
    if (!r)
        return;
    gtk_gesture_drag_get_start_point(gesture, &start, NULL);
    gtk_gesture_drag_get_offset(gesture, &offset, NULL);
    gtk_widget_activate_action(g->area, "win.return", NULL);
    gtk_widget_activate_action(g->area, "win.seek", "t", (guint64)ply_near(g, r, start + offset));
}

void graph_attach(GtkDrawingArea *area, const controller *c, const palette *colours)
{
    graph *g = ui_attach(area, sizeof *g);
    *g = (graph){ c, colours, GTK_WIDGET(area) };
    gtk_drawing_area_set_draw_func(area, draw, g, NULL);
    palette_watch(g->area);

    GtkGesture *drag = gtk_gesture_drag_new();
    g_signal_connect(drag, "drag-begin", G_CALLBACK(on_dragged), g);
    g_signal_connect(drag, "drag-update", G_CALLBACK(on_dragged), g);
    gtk_widget_add_controller(g->area, GTK_EVENT_CONTROLLER(drag));
}
