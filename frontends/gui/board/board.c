#include "inside.h"

#include "gui/ui.h"
#include "shared/text/i18n.h"

G_DEFINE_FINAL_TYPE(GuiBoard, gui_board, GTK_TYPE_WIDGET)

geometry board_geometry(GuiBoard *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    return geometry_fit(self->topology, self->scene.bottom, gtk_widget_get_width(widget),
                        gtk_widget_get_height(widget));
}

void board_redraw(GuiBoard *self)
{
    scene s = self->scene;
    geometry g = board_geometry(self);
    if (gui_board_is_moving(self))
        motion_apply(&self->motion, &g, adw_animation_get_value(self->animation), &s);
    else if (self->grip == GRIP_DRAGGING)
        scene_lift(&s, self->gripped, self->pointer);
    gui_diagram_show(self->diagram, &s);
}

void gui_board_show(GuiBoard *self, const scene *s)
{
    if (s->bottom != self->scene.bottom)
        gtk_widget_queue_allocate(GTK_WIDGET(self));
    self->scene = *s;
    if (self->cursor == DAMA_NO_CELL) {
        geometry g = geometry_fit(self->topology, s->bottom, 0, 0);
        self->cursor = geometry_step(&g, self->topology->order[self->topology->count / 2], 0, 1);
    }
    for (int i = 0; i < self->topology->count; i++) {
        int cell = self->topology->order[i];
        ui_name(self->squares[cell], scene_describe(s, self->topology, cell).text);
    }
    board_redraw(self);
}

static void on_frame(G_GNUC_UNUSED double legs, void *board)
{
    board_redraw(board);
}

static void on_motion_done(GuiBoard *self)
{
    board_redraw(self);
    if (self->listener.came_to_rest)
        self->listener.came_to_rest(self->listener.context);
}

void gui_board_animate(GuiBoard *self, const motion *m)
{
    AdwTimedAnimation *timing = ADW_TIMED_ANIMATION(self->animation);
    gui_board_settle(self);
    if (m->first_leg >= m->route.length)
        return;
    self->motion = *m;
    adw_timed_animation_set_value_from(timing, m->first_leg);
    adw_timed_animation_set_value_to(timing, m->route.length);
    adw_timed_animation_set_duration(timing, motion_milliseconds(m));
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

GtkRequisition gui_board_fit(GuiBoard *self, int width, int height)
{
    int size = geometry_fit(self->topology, self->scene.bottom, width, height).size;
    return (GtkRequisition){ size * self->topology->width, size * self->topology->height };
}

void gui_board_listen(GuiBoard *self, board_listener listener)
{
    self->listener = listener;
}

static void on_square_activated(GuiBoard *self, const GtkWidget *square)
{
    for (int cell = 0; cell < DAMA_MAX_CELLS; cell++)
        if (self->squares[cell] == square)
            self->listener.tapped(self->listener.context, cell);
}

static void add_square(GuiBoard *self, int cell)
{
    GtkWidget *square = gtk_button_new();
    gtk_widget_set_can_target(square, false);
    gtk_widget_set_parent(square, GTK_WIDGET(self));
    g_signal_connect_swapped(square, "clicked", G_CALLBACK(on_square_activated), self);
    self->squares[cell] = square;
}

static void remove_children(GuiBoard *self)
{
    for (GtkWidget *child = NULL; (child = gtk_widget_get_first_child(GTK_WIDGET(self)));)
        gtk_widget_unparent(child);
    memset(self->squares, 0, sizeof self->squares);
}

void gui_board_lay_out(GuiBoard *self, const palette *colours, const dama_topology *topology)
{
    self->topology = topology; /* first, since the old one may be gone */
    self->cursor = DAMA_NO_CELL;
    gui_board_settle(self);
    remove_children(self);

    self->diagram = gui_diagram_new(colours, topology);
    gtk_widget_set_parent(GTK_WIDGET(self->diagram), GTK_WIDGET(self));
    gtk_accessible_update_state(GTK_ACCESSIBLE(self->diagram), GTK_ACCESSIBLE_STATE_HIDDEN, true,
                                -1);
    for (int i = 0; i < topology->count; i++)
        add_square(self, topology->order[i]);
}

static void gui_board_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                              int *minimum, int *natural, int *minimum_baseline,
                              int *natural_baseline)
{
    gtk_widget_measure(GTK_WIDGET(GUI_BOARD(widget)->diagram), orientation, for_size, minimum,
                       natural, minimum_baseline, natural_baseline);
}

static void gui_board_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    GuiBoard *self = GUI_BOARD(widget);
    geometry g = geometry_fit(self->topology, self->scene.bottom, width, height);
    gtk_widget_allocate(GTK_WIDGET(self->diagram), width, height, baseline, NULL);

    for (int i = 0; i < self->topology->count; i++) {
        int cell = self->topology->order[i];
        GtkAllocation place = { g.left + geometry_column(&g, cell) * g.size,
                                g.top + geometry_row(&g, cell) * g.size, g.size, g.size };
        gtk_widget_get_preferred_size(self->squares[cell], NULL, NULL); /* GTK insists */
        gtk_widget_size_allocate(self->squares[cell], &place, -1);
    }
}

/* The board is one stop for the Tab key, however many squares it has. */
static gboolean gui_board_focus(GtkWidget *widget, G_GNUC_UNUSED GtkDirectionType direction)
{
    GuiBoard *self = GUI_BOARD(widget);
    return !gtk_widget_get_focus_child(widget) && board_move_cursor(self, self->cursor, true);
}

static gboolean gui_board_grab_focus(GtkWidget *widget)
{
    GuiBoard *self = GUI_BOARD(widget);
    return self->cursor != DAMA_NO_CELL && gtk_widget_grab_focus(self->squares[self->cursor]);
}

static void gui_board_dispose(GObject *object)
{
    GuiBoard *self = GUI_BOARD(object);
    g_clear_object(&self->animation);
    remove_children(self);
    G_OBJECT_CLASS(gui_board_parent_class)->dispose(object);
}

static void gui_board_class_init(GuiBoardClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = gui_board_dispose;
    widget_class->measure = gui_board_measure;
    widget_class->size_allocate = gui_board_size_allocate;
    widget_class->focus = gui_board_focus;
    widget_class->grab_focus = gui_board_grab_focus;
    gtk_widget_class_set_css_name(widget_class, "board");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void gui_board_init(GuiBoard *self)
{
    self->animation = adw_timed_animation_new(
        GTK_WIDGET(self), 0, 1, 0, adw_callback_animation_target_new(on_frame, self, NULL));
    adw_timed_animation_set_easing(ADW_TIMED_ANIMATION(self->animation), ADW_LINEAR);
    g_signal_connect_swapped(self->animation, "done", G_CALLBACK(on_motion_done), self);
    ui_name(self, _("Board"));
    board_add_gestures(self);
    board_add_keys(self);
}
