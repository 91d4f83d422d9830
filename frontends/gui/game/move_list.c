#include "move_list.h"

enum {
    COLUMNS = 3, /* the number, then a move for each side */
    LONGEST_TEXT = 11
};

struct move_list {
    GtkGrid *grid;
    GtkAdjustment *scroll;
    unsigned rescroll;
    bool is_table;
    json_t *line;
    GPtrArray *buttons; /* one for each move of `line` */
    unsigned current;
};

static void show_bounds(const move_list *list, graphene_rect_t bounds)
{
    float start = list->is_table ? bounds.origin.y : bounds.origin.x;
    float size = list->is_table ? bounds.size.height : bounds.size.width;
    gtk_adjustment_clamp_page(list->scroll, (double)start, (double)(start + 2 * size));
}

static gboolean scroll_to_current(void *data)
{
    move_list *list = data;
    graphene_rect_t bounds;
    list->rescroll = 0;
    if (list->current == 0)
        gtk_adjustment_set_value(list->scroll, 0);
    else if (list->current >= list->buttons->len) /* which may not have been laid out yet */
        gtk_adjustment_set_value(list->scroll, gtk_adjustment_get_upper(list->scroll));
    else if (gtk_widget_compute_bounds(list->buttons->pdata[list->current - 1],
                                       GTK_WIDGET(list->grid), &bounds))
        show_bounds(list, bounds);
    return G_SOURCE_REMOVE;
}

/* After the layout: during it, scrolling would move the bar but not the moves. */
static void scroll_soon(move_list *list)
{
    if (!list->rescroll)
        list->rescroll = g_idle_add_full(GDK_PRIORITY_REDRAW + 1, scroll_to_current, list, NULL);
}

move_list *move_list_new(GtkScrolledWindow *scroller, GtkOrientation orientation)
{
    move_list *list = g_new0(move_list, 1);
    list->is_table = orientation == GTK_ORIENTATION_VERTICAL;
    list->buttons = g_ptr_array_new();
    list->grid = GTK_GRID(gtk_grid_new());
    list->scroll = list->is_table ? gtk_scrolled_window_get_vadjustment(scroller)
                                  : gtk_scrolled_window_get_hadjustment(scroller);
    gtk_scrolled_window_set_child(scroller, GTK_WIDGET(list->grid));
    g_signal_connect_swapped(list->scroll, "changed", G_CALLBACK(scroll_soon), list);
    return list;
}

void move_list_free(move_list *list)
{
    g_signal_handlers_disconnect_by_data(list->scroll, list);
    g_clear_handle_id(&list->rescroll, g_source_remove);
    g_ptr_array_unref(list->buttons);
    json_decref(list->line);
    g_free(list);
}

static GtkWidget *attach(const move_list *list, GtkWidget *widget, int number, int column)
{
    if (list->is_table)
        gtk_grid_attach(list->grid, widget, column, number - 1, 1, 1);
    else
        gtk_grid_attach(list->grid, widget, (number - 1) * COLUMNS + column, 0, 1, 1);
    return widget;
}

static GtkWidget *new_number(int number)
{
    g_autofree char *text = g_strdup_printf("%d.", number);
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 1.0, NULL);
    gtk_widget_add_css_class(label, "number");
    return label;
}

static GtkWidget *new_button(const move_list *list, const json_t *move)
{
    static const char *const styles[] = { "variation", "undone", "branches" };
    g_autofree char *text = g_strconcat(field_text(move, "move"), field_text(move, "mark"), NULL);
    g_autofree char *node = g_strdup_printf("%d", field_int(move, "node"));
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, NULL);
    GtkWidget *button =
        g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", label, "has-frame", false, "action-target",
                     g_variant_new_string(node), "action-name", "choose.goto", NULL);

    ui_name(button, text);
    for (size_t i = 0; i < G_N_ELEMENTS(styles); i++)
        ui_set_class(button, styles[i], field_flag(move, styles[i]));
    if (*field_text(move, "verdict"))
        gtk_widget_add_css_class(button, field_text(move, "verdict"));
    if (list->is_table) {
        g_object_set(label, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, "width-chars", LONGEST_TEXT,
                     "max-width-chars", LONGEST_TEXT, NULL);
        gtk_widget_set_tooltip_text(button, strlen(text) > LONGEST_TEXT ? text : NULL);
    }
    return button;
}

static void append(move_list *list, const json_t *move)
{
    int number = field_int(move, "number");
    bool opens = field_flag(move, "opens");
    GtkWidget *button = attach(list, new_button(list, move), number, opens ? 1 : 2);
    if (opens || list->buttons->len == 0)
        g_object_set_data(G_OBJECT(button), "number", attach(list, new_number(number), number, 0));
    g_ptr_array_add(list->buttons, button);
}

static void remove_last(move_list *list)
{
    GObject *button = g_ptr_array_steal_index(list->buttons, list->buttons->len - 1);
    if (g_object_get_data(button, "number"))
        gtk_grid_remove(list->grid, g_object_get_data(button, "number"));
    gtk_grid_remove(list->grid, GTK_WIDGET(button));
}

void move_list_show(move_list *list, const json_t *view)
{
    json_t *line = json_object_get(view, "line");
    unsigned same = 0, ply = (unsigned)field_int(view, "ply");
    while (json_equal(json_array_get(list->line, same), json_array_get(line, same)))
        same++;
    while (list->buttons->len > same)
        remove_last(list);
    for (size_t i = same; i < json_array_size(line); i++)
        append(list, json_array_get(line, i));
    json_decref(list->line);
    list->line = json_incref(line);

    if (list->current != ply)
        scroll_soon(list);
    list->current = ply;
}
