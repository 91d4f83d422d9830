/* Preloaded into the window by the end-to-end tests, to tell them what a screen reader would find
 * and where it is. It only looks: every click and key comes through the X server.
 *
 * The file named by $GUI_PROBE has a line "X Y TEXT" for each thing on screen that has a name, with
 * " (focused)" or " (disabled)" after it where that applies. */
#include <gtk/gtk.h>

#include <gdk/x11/gdkx.h>

enum {
    MILLISECONDS_BETWEEN_LOOKS = 30
};

/* GTK has no getter for an accessible name, but gives it when asked to check for another. */
static char *name_of(GtkWidget *widget)
{
    GtkAccessible *accessible = GTK_ACCESSIBLE(widget);
    if (GTK_IS_LABEL(widget) && gtk_label_get_use_underline(GTK_LABEL(widget)))
        return g_strdup(gtk_label_get_text(GTK_LABEL(widget)));
    if (!gtk_test_accessible_has_property(accessible, GTK_ACCESSIBLE_PROPERTY_LABEL))
        return NULL;
    return gtk_test_accessible_check_property(accessible, GTK_ACCESSIBLE_PROPERTY_LABEL, "\n");
}

/* Where the origin of a window's or a popover's widgets is on the screen. */
static graphene_point_t origin_of(GtkNative *native)
{
    GdkSurface *surface = gtk_native_get_surface(native);
    Display *display = GDK_SURFACE_XDISPLAY(surface);
    Window child = 0;
    int x = 0, y = 0;
    double right = 0, down = 0;
    XTranslateCoordinates(display, GDK_SURFACE_XID(surface), DefaultRootWindow(display), 0, 0, &x,
                          &y, &child);
    gtk_native_get_surface_transform(native, &right, &down);
    return GRAPHENE_POINT_INIT((float)(x + right), (float)(y + down));
}

/* A line for each stretch of one style that is in sight, with "(current)" for the move in view. */
static void describe_text(GString *out, GtkTextView *view, graphene_point_t origin)
{
    GtkTextBuffer *buffer = gtk_text_view_get_buffer(view);
    GtkTextTag *current =
        gtk_text_tag_table_lookup(gtk_text_buffer_get_tag_table(buffer), "current");
    GdkRectangle sight, place;
    GtkTextIter start, end;
    gtk_text_view_get_visible_rect(view, &sight);
    gtk_text_buffer_get_start_iter(buffer, &end);
    for (start = end; !gtk_text_iter_is_end(&start); start = end) {
        gtk_text_iter_forward_to_tag_toggle(&end, NULL);
        gtk_text_view_get_iter_location(view, &start, &place);
        g_autofree char *text = g_strstrip(gtk_text_iter_get_text(&start, &end));
        if (*text && gdk_rectangle_intersect(&sight, &place, NULL))
            g_string_append_printf(
                out, "%d %d %s%s\n", (int)origin.x + place.x - sight.x + 2,
                (int)origin.y + place.y - sight.y + place.height / 2, g_strdelimit(text, "\n", ' '),
                current && gtk_text_iter_has_tag(&start, current) ? " (current)" : "");
    }
}

static void describe(GString *out, GtkWidget *widget, graphene_point_t origin)
{
    GtkNative *native = gtk_widget_get_native(widget);
    graphene_rect_t bounds;
    if (!gtk_widget_get_mapped(widget))
        return;
    if (GTK_IS_NATIVE(widget))
        origin = origin_of(native);

    g_autofree char *name = name_of(widget);
    if (name && gtk_widget_compute_bounds(widget, GTK_WIDGET(native), &bounds) &&
        bounds.size.width > 0 && gtk_widget_get_width(widget) > 0)
        g_string_append_printf(
            out, "%d %d %s%s%s\n", (int)(origin.x + bounds.origin.x + bounds.size.width / 2),
            (int)(origin.y + bounds.origin.y + bounds.size.height / 2),
            g_strdelimit(name, "\n", ' '), gtk_widget_is_focus(widget) ? " (focused)" : "",
            gtk_widget_is_sensitive(widget) ? "" : " (disabled)");
    if (GTK_IS_TEXT_VIEW(widget) && gtk_widget_compute_bounds(widget, GTK_WIDGET(native), &bounds))
        describe_text(out, GTK_TEXT_VIEW(widget),
                      GRAPHENE_POINT_INIT(origin.x + bounds.origin.x, origin.y + bounds.origin.y));
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        describe(out, child, origin);
}

static gboolean look(void *path)
{
    g_autoptr(GString) out = g_string_new("");
    GListModel *windows = gtk_window_get_toplevels();
    for (unsigned i = 0; i < g_list_model_get_n_items(windows); i++) {
        g_autoptr(GtkWidget) window = g_list_model_get_item(windows, i);
        describe(out, window, GRAPHENE_POINT_INIT(0, 0));
    }

    /* Renamed into place so that it is never seen half written, but not synced, which is slow. */
    g_autofree char *draft = g_strconcat(path, ".new", NULL);
    if (g_file_set_contents_full(draft, out->str, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL))
        rename(draft, path);
    return G_SOURCE_CONTINUE;
}

/* At a low priority, so that it looks only when layout and drawing are done. */
__attribute__((constructor)) static void start_looking(void)
{
    g_timeout_add_full(G_PRIORITY_LOW, MILLISECONDS_BETWEEN_LOOKS, look,
                       g_strdup(g_getenv("GUI_PROBE")), g_free);
}
