/* Setting up a position, on the board or as a FEN. The page's state has the last `position` that
 * could be read. */
#include "pages.h"

#include "gui/board/artwork.h"
#include "gui/board/board.h"
#include "gui/common/dialogs.h"

static const char *typed_fen(const page *p)
{
    return gtk_editable_get_text(ui_get(p->ui, "fen"));
}

static const char *position_text(const page *p, const char *key)
{
    return field_text(json_object_get(p->state, "position"), key);
}

/* The FEN is where every change is made; the board and the buttons follow it. */
static void on_fen_changed(const page *p)
{
    autojson *position =
        client_ask(p->client, json_pack("{ss ss}", "action", "position", "fen", typed_fen(p)));
    bool readable = json_object_get(position, "board") != NULL;
    const char *problem = field_text(position, readable ? "fault" : "error");

    ui_set_class(ui_get(p->ui, "fen"), "error", !readable);
    ui_set_sentence(p->ui, "problem", problem);
    gtk_widget_set_sensitive(ui_get(p->ui, "confirm"), !*problem);
    if (!readable)
        return;
    json_object_set(p->state, "position", position);
    gtk_toggle_button_set_active(ui_get(p->ui, field_text(position, "turn")), true);
    gui_board_show(ui_get(p->ui, "board"), json_object_get(position, "board"));
}

/* Takes over `fields`, those of a `position` query. */
static void change(const page *p, json_t *fields)
{
    field_set(fields, "action", text_value("position"));
    if (!json_object_get(fields, "preset"))
        field_set(fields, "fen", text_value(position_text(p, "fen")));
    autojson *position = client_ask(p->client, fields);
    gtk_editable_set_text(ui_get(p->ui, "fen"), field_text(position, "fen"));
}

static void on_tapped(void *context, const char *square)
{
    const page *p = context;
    GtkWidget *tool = gtk_widget_get_first_child(ui_get(p->ui, "tools"));
    while (!gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(tool)))
        tool = gtk_widget_get_next_sibling(tool);
    json_t *fields =
        json_deep_copy(picture_subject(GTK_DRAWING_AREA(gtk_button_get_child(GTK_BUTTON(tool)))));
    field_set(fields, "square", text_value(square));
    change(p, fields);
}

static void on_dropped(void *p, const char *from, const char *to)
{
    change(p, json_pack("{ss ss}", "from", from, "square", to));
}

static void on_turn_chosen(const page *p, GtkBuildable *button)
{
    change(p, json_pack("{ss}", "turn", gtk_buildable_get_buildable_id(button)));
}

static void on_clear(const page *p)
{
    change(p, json_pack("{ss ss}", "preset", "empty", "turn", position_text(p, "turn")));
}

static void on_reset(const page *p)
{
    change(p, json_pack("{ss}", "preset", "start"));
}

static json_t *new_game(const page *p, const char *opponent, const char *side)
{
    return json_pack("{ss ss ss ss*}", "action", "new", "fen", position_text(p, "fen"), "opponent",
                     opponent, "side", side);
}

static void ask_who_plays(const page *p)
{
    if (!gtk_widget_get_sensitive(ui_get(p->ui, "confirm")))
        return;
    AdwMessageDialog *dialog = dialog_new(p->root, p->client, _("Which Side Do You Play?"),
                                          _("The computer takes any other."), _("_Cancel"));
    dialog_add_answer(dialog, "both", _("Play B_oth Sides"), new_game(p, "friend", NULL));
    dialog_add_answer(dialog, "black", _("Play _Black"), new_game(p, "computer", "black"));
    dialog_add_answer(dialog, "white", _("Play _White"), new_game(p, "computer", "white"));
    adw_message_dialog_set_default_response(dialog, field_is(p->client->view, "opponent", "friend")
                                                        ? "both"
                                                        : position_text(p, "turn"));
    gtk_window_present(GTK_WINDOW(dialog));
}

static void show_tools(const page *p)
{
    GtkWidget *button = gtk_widget_get_first_child(ui_get(p->ui, "tools"));
    for (int i = 0; button; i++, button = gtk_widget_get_next_sibling(button)) {
        GtkDrawingArea *picture = GTK_DRAWING_AREA(gtk_button_get_child(GTK_BUTTON(button)));
        autojson *tool = json_pack("{ss sb}", "side", i / 2 ? "black" : "white", "king", i % 2);
        picture_init(picture, p->all->theme, artwork_paint_token);
        picture_show(picture, tool);
    }
}

void page_open_editor_on(const pages *all, const char *fen)
{
    page *p = page_open(all, "editor", _("Edit Position"));
    gui_board_set_up(ui_get(p->ui, "board"), all->theme,
                     (board_listener){ p, on_tapped, on_dropped });
    show_tools(p);
    page_connect(p, "fen", "changed", G_CALLBACK(on_fen_changed));
    page_connect(p, "fen", "activate", G_CALLBACK(ask_who_plays));
    page_connect(p, "confirm", "clicked", G_CALLBACK(ask_who_plays));
    page_connect(p, "white", "clicked", G_CALLBACK(on_turn_chosen));
    page_connect(p, "black", "clicked", G_CALLBACK(on_turn_chosen));
    page_connect(p, "clear", "clicked", G_CALLBACK(on_clear));
    page_connect(p, "reset", "clicked", G_CALLBACK(on_reset));
    gtk_editable_set_text(ui_get(p->ui, "fen"), fen);
}

void page_open_editor(const pages *all)
{
    autojson *view = json_incref(all->client->view);
    page_open_editor_on(all, field_text(view, "fen"));
}
