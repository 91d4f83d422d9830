#include "notes.h"

#include "gui/board/board.h"

/* Each key goes to the session as it is typed, so nothing waits to be saved. */
typedef struct field {
    GtkTextBuffer *buffer;
    GtkWidget *placeholder;
    client *client;
    bool is_before; /* the move, and not after it */
    int node;
    char *known; /* the view's text, which may be spaced otherwise than the buffer's */
    bool busy;
} field;

static const char *text_in(const field *f, const json_t *view)
{
    return field_text(json_object_get(view, "notes"), f->is_before ? "before" : "after");
}

static void on_typed(field *f)
{
    g_autofree char *text = NULL;
    g_object_get(f->buffer, "text", &text, NULL);
    gtk_widget_set_visible(f->placeholder, !*text);
    if (f->busy)
        return;
    f->busy = true;
    client_send(f->client, json_pack("{ss ss si sb sb}", "action", "reword", "argument", text,
                                     "node", f->node, "before", f->is_before, "typing", true));
    f->busy = false;
}

static void show_field(field *f, const json_t *view)
{
    bool differs = f->node != field_int(view, "node") || g_strcmp0(f->known, text_in(f, view)) != 0;
    f->node = field_int(view, "node");
    g_free(f->known);
    f->known = g_strdup(text_in(f, view));
    if (!differs || f->busy)
        return;
    f->busy = true;
    gtk_text_buffer_set_text(f->buffer, f->known, -1);
    f->busy = false;
}

static void field_free(void *data)
{
    g_free(((field *)data)->known);
    g_free(data);
}

static gboolean on_key(GtkWidget *board, unsigned key)
{
    return key == GDK_KEY_Escape && gtk_widget_grab_focus(board);
}

static void field_init(GtkBuilder *ui, const char *id, const char *placeholder, client *c)
{
    GtkTextView *text = ui_get(ui, id);
    field *f = g_new(field, 1);
    *f = (field){ gtk_text_view_get_buffer(text), ui_get(ui, placeholder), c,
                  g_str_equal(id, "before") };
    g_object_set_data_full(G_OBJECT(text), "field", f, field_free);
    g_signal_connect_swapped(f->buffer, "changed", G_CALLBACK(on_typed), f);

    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), ui_get(ui, "board"));
    gtk_widget_add_controller(GTK_WIDGET(text), keys);
}

/* Choosing the one that is chosen takes it back. */
static const char *toggled(GSimpleAction *action, GVariant *target)
{
    g_autoptr(GVariant) state = g_action_get_state(G_ACTION(action));
    return g_variant_equal(state, target) ? "" : g_variant_get_string(target, NULL);
}

static void on_mark(GSimpleAction *action, GVariant *target, void *c)
{
    client_act(c, "mark", toggled(action, target));
}

static void on_pen(GSimpleAction *action, GVariant *target, void *board)
{
    const char *ink = toggled(action, target);
    g_simple_action_set_state(action, g_variant_new_string(ink));
    gui_board_set_pen(board, *ink ? ink : NULL);
}

static void put_pen_down(GtkWidget *card)
{
    gtk_widget_activate_action(card, "notes.pen", "s", "");
}

void notes_card_init(GtkBuilder *ui, client *c)
{
    GtkWidget *card = ui_get(ui, "notes");
    GActionMap *actions = G_ACTION_MAP(g_simple_action_group_new());
    g_action_map_add_action_entries(actions, &(GActionEntry){ "mark", on_mark, "s", "''" }, 1, c);
    g_action_map_add_action_entries(actions, &(GActionEntry){ "pen", on_pen, "s", "''" }, 1,
                                    ui_get(ui, "board"));
    gtk_widget_insert_action_group(ui_get(ui, "window"), "notes", G_ACTION_GROUP(actions));
    g_object_set_data_full(G_OBJECT(card), "actions", actions, g_object_unref);
    g_signal_connect(card, "hide", G_CALLBACK(put_pen_down), NULL);
    field_init(ui, "before", "before_placeholder", c);
    field_init(ui, "after", "after_placeholder", c);
}

void notes_card_show(GtkBuilder *ui, const json_t *view)
{
    const json_t *notes = json_object_get(view, "notes");
    GActionMap *actions = g_object_get_data(ui_get(ui, "notes"), "actions");
    GSimpleAction *mark = G_SIMPLE_ACTION(g_action_map_lookup_action(actions, "mark"));
    g_simple_action_set_state(mark, g_variant_new_string(field_text(notes, "mark")));
    g_simple_action_set_enabled(mark, field_is(view, "actions", "mark"));
    if (!field_is(view, "actions", "reword"))
        ui_show(ui, "notes",
                false); /* a pen in the hand would keep an exercise from being played */
    ui_show(ui, "before_box", json_object_get(notes, "before") != NULL);
    show_field(g_object_get_data(ui_get(ui, "before"), "field"), view);
    show_field(g_object_get_data(ui_get(ui, "after"), "field"), view);
}
