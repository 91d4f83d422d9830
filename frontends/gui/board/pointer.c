/* Taps and drags on the board. */
#include "inside.h"

#include <math.h>

/* The share of a square that the pointer must travel before a tap becomes a drag. */
#define DRAG_THRESHOLD 0.2

static void on_press(GuiBoard *self, double x, double y)
{
    geometry g = board_geometry(self);
    self->pointer = (point){ x, y };
    self->gripped = geometry_cell_under(&g, self->pointer);
    self->grip = self->gripped == DAMA_NO_CELL ? GRIP_NONE : GRIP_PRESSED;
    if (self->grip == GRIP_PRESSED)
        board_move_cursor(self, self->gripped, false);
}

static void begin_drag(GuiBoard *self)
{
    bool allowed = self->listener.may_drag(self->listener.context, self->gripped);
    gui_board_settle(self);
    self->grip = allowed ? GRIP_DRAGGING : GRIP_NONE;
}

static void on_move(GuiBoard *self, double right, double down, GtkGestureDrag *gesture)
{
    point start = { 0 };
    gtk_gesture_drag_get_start_point(gesture, &start.x, &start.y);
    self->pointer = (point){ start.x + right, start.y + down };

    if (self->grip == GRIP_PRESSED &&
        hypot(right, down) > DRAG_THRESHOLD * board_geometry(self).size &&
        dama_set_has(dama_occupied(&self->scene.position), self->gripped))
        begin_drag(self);
    if (self->grip == GRIP_DRAGGING)
        board_redraw(self);
}

static void on_cancel(GuiBoard *self)
{
    self->grip = GRIP_NONE;
    board_redraw(self);
}

static void on_release(GuiBoard *self)
{
    geometry g = board_geometry(self);
    int cell = geometry_cell_under(&g, self->pointer);
    grip was = self->grip;

    on_cancel(self);
    if (was == GRIP_PRESSED && cell == self->gripped)
        self->listener.tapped(self->listener.context, cell);
    else if (was == GRIP_DRAGGING && cell != self->gripped && cell != DAMA_NO_CELL)
        self->listener.dropped(self->listener.context, self->gripped, cell);
}

static void on_secondary_press(GuiBoard *self)
{
    on_cancel(self);
    if (self->listener.backed_out)
        self->listener.backed_out(self->listener.context);
}

void board_add_gestures(GuiBoard *self)
{
    GtkGesture *drag = gtk_gesture_drag_new();
    g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_press), self);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_move), self);
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_release), self);
    g_signal_connect_swapped(drag, "cancel", G_CALLBACK(on_cancel), self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(drag));

    GtkGesture *click = gtk_gesture_click_new();
    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(click), GDK_BUTTON_SECONDARY);
    g_signal_connect_swapped(click, "pressed", G_CALLBACK(on_secondary_press), self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(click));
}
