#include "board.h"

#include "diagram.h"
#include "motion.h"

#include <math.h>

enum {
    SMALLEST_BOARD = 180,
    NATURAL_BOARD = 280,
    MILLISECONDS_PER_LEG = 260,
    MOST_MILLISECONDS = 2000
};

/* The share of a square that the pointer must travel before a tap becomes a drag. */
#define DRAG_THRESHOLD 0.2

typedef enum grip {
    GRIP_NONE,
    GRIP_PRESSED, /* it is a tap unless the pointer goes on to move */
    GRIP_DRAGGING,
    GRIP_DRAWING
} grip;

struct _GuiBoard {
    GtkWidget parent_instance;
    board_listener listener;
    json_t *board;

    const theme *theme;
    diagram *diagram; /* made when it is next drawn, after each allocation */
    /* An unseen button for each cell, which takes the focus and stands for it to a screen reader.
     */
    GPtrArray *squares;
    int cursor;

    AdwAnimation *animation;
    json_t *motion;

    grip grip;
    int gripped;
    point pointer;
    const char *pen, *ink; /* interned colours: the chosen one or NULL, and the one being drawn */
};

G_DEFINE_FINAL_TYPE(GuiBoard, gui_board, GTK_TYPE_WIDGET)

/* A copy, since the listener may replace the board while it has the name. */
static char *name_of(const GuiBoard *self, int cell)
{
    return g_strdup(field_text(cell_at(self->board, cell), "name"));
}

static void draw(const GuiBoard *self, const char *ink, int from, int to)
{
    g_autofree char *shape =
        g_strdup_printf("%s %s-%s", ink, field_text(cell_at(self->board, from), "name"),
                        field_text(cell_at(self->board, to), "name"));
    self->listener.drew(self->listener.context, shape);
}

static void tap(const GuiBoard *self, int cell)
{
    g_autofree char *name = name_of(self, cell);
    if (self->pen)
        draw(self, self->pen, cell, cell);
    else
        self->listener.tapped(self->listener.context, name);
}

static bool back_out(const GuiBoard *self)
{
    return self->listener.backed_out && self->listener.backed_out(self->listener.context);
}

/* Drawing and animation */

static void gui_board_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    GuiBoard *self = GUI_BOARD(widget);
    autojson *frame = NULL;
    if (gui_board_is_moving(self))
        frame = motion_frame(self->motion, self->board, adw_animation_get_value(self->animation));
    else if (self->grip == GRIP_DRAGGING)
        frame = motion_drag(self->board, self->gripped, self->pointer);
    else if (self->grip == GRIP_DRAWING)
        frame = motion_sketch(self->board, self->gripped, self->pointer, self->ink);

    if (!self->diagram)
        self->diagram = diagram_new(widget, self->theme, self->board);
    diagram_draw(self->diagram, snapshot, frame ? frame : self->board);
    GTK_WIDGET_CLASS(gui_board_parent_class)->snapshot(widget, snapshot);
}

static void on_frame(G_GNUC_UNUSED double legs, void *self)
{
    gtk_widget_queue_draw(self);
}

static void on_motion_done(GuiBoard *self)
{
    gtk_widget_queue_draw(GTK_WIDGET(self));
    if (self->listener.came_to_rest)
        self->listener.came_to_rest(self->listener.context);
}

void gui_board_animate(GuiBoard *self, json_t *motion)
{
    int seen = field_int(motion, "seen"), legs = (int)field_size(motion, "legs");
    gui_board_settle(self);
    if (seen >= legs)
        return;

    json_decref(self->motion);
    self->motion = json_incref(motion);
    g_object_set(self->animation, "value-from", (double)seen, "value-to", (double)legs, "duration",
                 MIN(MOST_MILLISECONDS, MILLISECONDS_PER_LEG * (legs - seen)), NULL);
    adw_animation_play(self->animation);
}

bool gui_board_is_moving(GuiBoard *self)
{
    return adw_animation_get_state(self->animation) == ADW_ANIMATION_PLAYING;
}

void gui_board_settle(GuiBoard *self)
{
    self->grip = GRIP_NONE;
    if (gui_board_is_moving(self))
        adw_animation_skip(self->animation);
}

/* The keyboard */

/* The cursor is drawn only for someone who is using the keyboard. */
static gboolean move_cursor(GuiBoard *self, int cell, bool by_keyboard)
{
    self->cursor = cell;
    ui_set_class(self, "keyboard", by_keyboard);
    return gtk_widget_grab_focus(GTK_WIDGET(self));
}

static gboolean on_key(GuiBoard *self, unsigned key, G_GNUC_UNUSED unsigned code,
                       GdkModifierType modifiers)
{
    int right = (key == GDK_KEY_Right) - (key == GDK_KEY_Left);
    int down = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);
    bool has_cursor = gtk_widget_has_css_class(GTK_WIDGET(self), "keyboard");
    /* With no cursor, Left and Right are free to step through the game. */
    if (modifiers & gtk_accelerator_get_default_mod_mask() ||
        (right && !has_cursor && self->listener.drew))
        return false;
    if (right || down)
        return move_cursor(self, cell_step(self->board, self->cursor, right, down), true);
    if (key == GDK_KEY_space || key == GDK_KEY_Return || key == GDK_KEY_KP_Enter) {
        move_cursor(self, self->cursor, true);
        tap(self, self->cursor);
        return true;
    }
    if ((key == GDK_KEY_Escape || key == GDK_KEY_BackSpace) && back_out(self))
        return true;
    if (key == GDK_KEY_Escape)
        ui_set_class(self, "keyboard", false);
    return key == GDK_KEY_Escape && has_cursor && self->listener.drew;
}

/* The board is one stop for the Tab key, however many squares it has. */
static gboolean gui_board_focus(GtkWidget *widget, G_GNUC_UNUSED GtkDirectionType direction)
{
    GuiBoard *self = GUI_BOARD(widget);
    return !gtk_widget_get_focus_child(widget) && move_cursor(self, self->cursor, true);
}

static gboolean gui_board_grab_focus(GtkWidget *widget)
{
    GuiBoard *self = GUI_BOARD(widget);
    return self->squares->len && gtk_widget_grab_focus(self->squares->pdata[self->cursor]);
}

/* The pointer */

static point point_on_board(GuiBoard *self, double x, double y)
{
    GtkWidget *widget = GTK_WIDGET(self);
    geometry g = gui_board_fit(self, gtk_widget_get_width(widget), gtk_widget_get_height(widget));
    return (point){ (x - g.left) / g.size, (y - g.top) / g.size };
}

static void on_press(GuiBoard *self, double x, double y)
{
    self->pointer = point_on_board(self, x, y);
    self->gripped = cell_under(self->board, self->pointer);
    self->grip = self->gripped == NO_CELL ? GRIP_NONE : GRIP_PRESSED;
    if (self->grip == GRIP_PRESSED)
        move_cursor(self, self->gripped, false);
    self->ink = self->pen;
    if (self->grip == GRIP_PRESSED && self->pen)
        self->grip = GRIP_DRAWING;
}

static void begin_drag(GuiBoard *self)
{
    g_autofree char *name = name_of(self, self->gripped);
    bool allowed =
        !self->listener.may_drag || self->listener.may_drag(self->listener.context, name);
    gui_board_settle(self);
    self->grip = allowed ? GRIP_DRAGGING : GRIP_NONE;
}

static void on_move(GuiBoard *self, double right, double down, GtkGestureDrag *gesture)
{
    double x = 0, y = 0;
    gtk_gesture_drag_get_start_point(gesture, &x, &y);
    point start = point_on_board(self, x, y);
    self->pointer = point_on_board(self, x + right, y + down);

    if (self->grip == GRIP_PRESSED && cell_is_occupied(cell_at(self->board, self->gripped)) &&
        hypot(self->pointer.x - start.x, self->pointer.y - start.y) > DRAG_THRESHOLD)
        begin_drag(self);
    if (self->grip == GRIP_DRAGGING || self->grip == GRIP_DRAWING)
        gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void on_cancel(GuiBoard *self)
{
    self->grip = GRIP_NONE;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void on_release(GuiBoard *self)
{
    int cell = cell_under(self->board, self->pointer);
    g_autofree char *from = name_of(self, self->gripped);
    g_autofree char *to = name_of(self, cell);
    grip was = self->grip;

    on_cancel(self);
    if (was == GRIP_PRESSED && cell == self->gripped)
        tap(self, cell);
    else if (was == GRIP_DRAGGING && cell != self->gripped && cell != NO_CELL)
        self->listener.dropped(self->listener.context, from, to);
    else if (was == GRIP_DRAWING && cell != NO_CELL)
        draw(self, self->ink, self->gripped, cell);
}

/* It puts down a piece that is in hand, and otherwise draws. */
static void on_secondary_press(GuiBoard *self, double x, double y, GtkEventController *gesture)
{
    static const char *const inks[] = { "green", "red", "blue", "yellow" };
    GdkModifierType keys = gtk_event_controller_get_current_event_state(gesture);
    int ink = !!(keys & GDK_SHIFT_MASK) + 2 * !!(keys & (GDK_CONTROL_MASK | GDK_ALT_MASK));
    on_cancel(self);
    if (back_out(self) || !self->listener.drew)
        return;
    on_press(self, x, y);
    self->grip = self->grip ? GRIP_DRAWING : GRIP_NONE;
    self->ink = self->pen && !ink ? self->pen : inks[ink];
}

/* The widget */

static void on_square_activated(const GuiBoard *self, const GtkWidget *square)
{
    unsigned cell = 0;
    if (g_ptr_array_find(self->squares, square, &cell))
        tap(self, (int)cell);
}

static void make_squares(GuiBoard *self, int count)
{
    g_ptr_array_set_size(self->squares, 0);
    for (int i = 0; i < count; i++) {
        GtkWidget *square = g_object_new(GTK_TYPE_BUTTON, "can-target", false, NULL);
        gtk_widget_set_parent(square, GTK_WIDGET(self));
        g_signal_connect_swapped(square, "clicked", G_CALLBACK(on_square_activated), self);
        g_ptr_array_add(self->squares, square);
    }
    self->cursor = cell_step(self->board, count / 2, 0, 1);
}

void gui_board_show(GuiBoard *self, json_t *board)
{
    int count = self->listener.tapped ? (int)field_size(board, "cells") : 0;
    if (json_equal(board, self->board))
        return;

    json_decref(self->board);
    self->board = json_incref(board);
    if (count != (int)self->squares->len)
        make_squares(self, count);
    for (int i = 0; i < count; i++)
        ui_name(self->squares->pdata[i], field_text(cell_at(board, i), "label"));
    gtk_widget_queue_resize(GTK_WIDGET(self));
}

geometry gui_board_fit(GuiBoard *self, int width, int height)
{
    return geometry_fit(self->board, width, height);
}

void gui_board_set_pen(GuiBoard *self, const char *ink)
{
    self->pen = g_intern_string(ink);
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self), ink ? "crosshair" : NULL);
}

static void add_drag(GuiBoard *self, unsigned button, GCallback on_begin)
{
    GtkGesture *drag = gtk_gesture_drag_new();
    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(drag), button);
    g_signal_connect_swapped(drag, "drag-begin", on_begin, self);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_move), self);
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_release), self);
    g_signal_connect_swapped(drag, "cancel", G_CALLBACK(on_cancel), self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(drag));
}

static void add_controllers(GuiBoard *self)
{
    add_drag(self, GDK_BUTTON_PRIMARY, G_CALLBACK(on_press));
    add_drag(self, GDK_BUTTON_SECONDARY, G_CALLBACK(on_secondary_press));

    GtkEventController *keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), self);
    gtk_widget_add_controller(GTK_WIDGET(self), keys);
}

void gui_board_set_up(GuiBoard *self, const theme *t, board_listener listener)
{
    self->theme = t;
    self->listener = listener;
    theme_watch(self, gtk_widget_queue_allocate);
    if (listener.tapped)
        add_controllers(self);
}

static void gui_board_measure(GtkWidget *widget, GtkOrientation orientation,
                              G_GNUC_UNUSED int for_size, int *minimum, int *natural,
                              G_GNUC_UNUSED int *minimum_baseline,
                              G_GNUC_UNUSED int *natural_baseline)
{
    geometry small = gui_board_fit(GUI_BOARD(widget), SMALLEST_BOARD, SMALLEST_BOARD);
    geometry usual = gui_board_fit(GUI_BOARD(widget), NATURAL_BOARD, NATURAL_BOARD);
    *minimum = orientation == GTK_ORIENTATION_HORIZONTAL ? small.width : small.height;
    *natural = orientation == GTK_ORIENTATION_HORIZONTAL ? usual.width : usual.height;
}

static void gui_board_size_allocate(GtkWidget *widget, int width, int height,
                                    G_GNUC_UNUSED int baseline)
{
    GuiBoard *self = GUI_BOARD(widget);
    geometry g = gui_board_fit(self, width, height);
    g_clear_pointer(&self->diagram, diagram_free);
    for (int i = 0; i < (int)self->squares->len; i++) {
        point centre = cell_centre(cell_at(self->board, i));
        GtkAllocation place = { g.left + (int)lround((centre.x - 0.5) * g.size),
                                g.top + (int)lround((centre.y - 0.5) * g.size), g.size, g.size };
        gtk_widget_get_preferred_size(self->squares->pdata[i], NULL, NULL); /* GTK insists */
        gtk_widget_size_allocate(self->squares->pdata[i], &place, -1);
    }
}

static void gui_board_dispose(GObject *object)
{
    GuiBoard *self = GUI_BOARD(object);
    g_clear_object(&self->animation);
    g_clear_pointer(&self->squares, g_ptr_array_unref);
    g_clear_pointer(&self->board, json_decref);
    g_clear_pointer(&self->motion, json_decref);
    g_clear_pointer(&self->diagram, diagram_free);
    G_OBJECT_CLASS(gui_board_parent_class)->dispose(object);
}

static void gui_board_class_init(GuiBoardClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = gui_board_dispose;
    widget_class->measure = gui_board_measure;
    widget_class->size_allocate = gui_board_size_allocate;
    widget_class->snapshot = gui_board_snapshot;
    widget_class->focus = gui_board_focus;
    widget_class->grab_focus = gui_board_grab_focus;
    gtk_widget_class_set_css_name(widget_class, "board");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void gui_board_init(GuiBoard *self)
{
    self->squares = g_ptr_array_new_with_free_func((GDestroyNotify)gtk_widget_unparent);
    self->animation = adw_timed_animation_new(
        GTK_WIDGET(self), 0, 1, 0, adw_callback_animation_target_new(on_frame, self, NULL));
    adw_timed_animation_set_easing(ADW_TIMED_ANIMATION(self->animation), ADW_LINEAR);
    g_signal_connect_swapped(self->animation, "done", G_CALLBACK(on_motion_done), self);
    ui_name(self, _("Board"));
}
