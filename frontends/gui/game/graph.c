#include "graph.h"

#include "gui/board/geometry.h"

#include <math.h>

enum {
    DOT_RADIUS = 4,
    MARGIN = DOT_RADIUS + 2
};

typedef struct graph {
    const json_t *points, *review;
    int width, height;
} graph;

static graph graph_of(const json_t *review, int width, int height)
{
    return (graph){ json_object_get(review, "points"), review, width, height };
}

static point point_at(const graph *g, size_t ply)
{
    double plies = MAX(1, (double)json_array_size(g->points) - 1);
    double chances = field_real(json_array_get(g->points, ply), "chances");
    return (point){ MARGIN + (g->width - 2 * MARGIN) * (double)ply / plies,
                    MARGIN + (g->height - 2 * MARGIN) * (1 - chances) };
}

static bool has_dot(const graph *g, size_t ply)
{
    FOR_EACH(move, i, g->review, "moves")
        if (field_int(move, "ply") == (int)ply)
            return true;
    return false;
}

static void fill_whites_share(const graph *g, cairo_t *cr)
{
    point last = point_at(g, 0);
    cairo_move_to(cr, 0, g->height);
    cairo_line_to(cr, 0, last.y);
    for (size_t ply = 0; ply < json_array_size(g->points); ply++) {
        last = point_at(g, ply);
        cairo_line_to(cr, last.x, last.y);
    }
    cairo_line_to(cr, g->width, last.y);
    cairo_line_to(cr, g->width, g->height);
    cairo_fill(cr);
}

/* The same colours as the marks have in style.css. */
static GdkRGBA colour_of(const json_t *move)
{
    if (field_is(move, "verdict", "inaccuracy"))
        return (GdkRGBA){ 0.96F, 0.76F, 0.07F, 1 };
    if (field_is(move, "verdict", "mistake"))
        return (GdkRGBA){ 1, 0.47F, 0, 1 };
    if (field_is(move, "verdict", "blunder"))
        return (GdkRGBA){ 0.88F, 0.11F, 0.14F, 1 };
    return (GdkRGBA){ 0.57F, 0.25F, 0.67F, 1 }; /* a shot, which did no harm */
}

static void draw_dot(cairo_t *cr, point at, GdkRGBA ink)
{
    cairo_arc(cr, at.x, at.y, DOT_RADIUS, 0, 2 * G_PI);
    gdk_cairo_set_source_rgba(cr, &ink);
    cairo_fill_preserve(cr);
    cairo_set_source_rgb(cr, 1, 1, 1);
    cairo_set_line_width(cr, 1);
    cairo_stroke(cr);
}

static void paint(cairo_t *cr, const GdkRGBA *colours, const json_t *review, int width, int height)
{
    graph g = graph_of(review, width, height);
    gdk_cairo_set_source_rgba(cr, &colours[COLOUR_BLACK_PIECE]);
    cairo_paint(cr);
    gdk_cairo_set_source_rgba(cr, &colours[COLOUR_WHITE_PIECE]);
    fill_whites_share(&g, cr);
    cairo_set_source_rgba(cr, 0.5, 0.5, 0.5, 0.6);
    cairo_rectangle(cr, 0, floor(height / 2.0), width, 1);
    cairo_fill(cr);
    gdk_cairo_set_source_rgba(cr, &colours[COLOUR_SELECTION]);
    cairo_rectangle(cr, round(point_at(&g, (size_t)field_int(review, "ply")).x) - 1, 0, 2, height);
    cairo_fill(cr);
    for (size_t ply = 0; ply < json_array_size(g.points); ply++)
        if (has_dot(&g, ply))
            draw_dot(cr, point_at(&g, ply), colour_of(json_array_get(g.points, ply)));
}

/* A dot counts as nearer than it is, or in a long game it would be hard to hit. */
static int node_near(const graph *g, double x)
{
    size_t nearest = 0;
    double least = HUGE_VAL;
    for (size_t ply = 0; ply < json_array_size(g->points); ply++) {
        double distance = fabs(point_at(g, ply).x - x) - (has_dot(g, ply) ? DOT_RADIUS : 0);
        if (distance < least) {
            least = distance;
            nearest = ply;
        }
    }
    return field_int(json_array_get(g->points, nearest), "node");
}

static void on_dragged(GtkGestureDrag *gesture, G_GNUC_UNUSED double x, G_GNUC_UNUSED double y,
                       GtkWidget *area)
{
    graph g = graph_of(picture_subject(GTK_DRAWING_AREA(area)), gtk_widget_get_width(area),
                       gtk_widget_get_height(area));
    double start = 0, offset = 0;
    if (!g.points)
        return;
    gtk_gesture_drag_get_start_point(gesture, &start, NULL);
    gtk_gesture_drag_get_offset(gesture, &offset, NULL);
    g_autofree char *node = g_strdup_printf("%d", node_near(&g, start + offset));
    gtk_widget_activate_action(area, "win.return", NULL);
    gtk_widget_activate_action(area, "choose.goto", "s", node);
}

void graph_init(GtkDrawingArea *area, const theme *t)
{
    GtkGesture *drag = gtk_gesture_drag_new();
    g_signal_connect(drag, "drag-begin", G_CALLBACK(on_dragged), area);
    g_signal_connect(drag, "drag-update", G_CALLBACK(on_dragged), area);
    gtk_widget_add_controller(GTK_WIDGET(area), GTK_EVENT_CONTROLLER(drag));
    picture_init(area, t, paint);
}
