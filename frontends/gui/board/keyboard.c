/* Walking the board with the arrow keys. */
#include "inside.h"

#include "gui/ui.h"

gboolean board_move_cursor(GuiBoard *self, int cell, bool by_keyboard)
{
    self->cursor = cell;
    ui_set_class(GTK_WIDGET(self), "keyboard", by_keyboard);
    return gtk_widget_grab_focus(GTK_WIDGET(self));
}

static gboolean step(GuiBoard *self, int right, int down)
{
    geometry g = board_geometry(self);
    return board_move_cursor(self, geometry_step(&g, self->cursor, right, down), true);
}

static gboolean on_key(GuiBoard *self, unsigned key, G_GNUC_UNUSED unsigned code,
                       GdkModifierType modifiers)
{
    if (modifiers & gtk_accelerator_get_default_mod_mask())
        return false;

    switch (key) {
    case GDK_KEY_Left:
        return step(self, -1, 0);
    case GDK_KEY_Right:
        return step(self, 1, 0);
    case GDK_KEY_Up:
        return step(self, 0, -1);
    case GDK_KEY_Down:
        return step(self, 0, 1);
    case GDK_KEY_space:
    case GDK_KEY_Return:
    case GDK_KEY_KP_Enter:
        board_move_cursor(self, self->cursor, true);
        self->listener.tapped(self->listener.context, self->cursor);
        return true;
    case GDK_KEY_Escape:
    case GDK_KEY_BackSpace:
        return self->listener.backed_out && self->listener.backed_out(self->listener.context);
    default:
        return false;
    }
}

void board_add_keys(GuiBoard *self)
{
    GtkEventController *keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), self);
    gtk_widget_add_controller(GTK_WIDGET(self), keys);
}
