/* Setting up a position, on the board or as a FEN. */
#include "pages.h"

#include "gui/board/artwork.h"
#include "gui/board/board.h"
#include "gui/ui.h"
#include "shared/text/i18n.h"
#include "shared/text/words.h"

#include <dama/fen.h>

enum {
    TOOLS = 4,
    TOOL_SIZE = 32
};

typedef struct tool {
    const palette *palette;
    piece piece;
    GtkToggleButton *button;
} tool;

typedef struct editor {
    window *window;
    const dama_variant *variant;
    scene scene;
    tool tools[TOOLS];
    GuiBoard *board;
    GtkToggleButton *turn[2];
    GtkEditable *fen;
    GtkLabel *problem;
    GtkWidget *play;
} editor;

/* The FEN is where every change is made; the board and the buttons follow it. */
static void on_fen_changed(editor *e)
{
    dama_error err = { "" };
    bool valid = dama_fen_read(e->variant, gtk_editable_get_text(e->fen), &e->scene.position, &err);
    ui_set_class(GTK_WIDGET(e->fen), "error", !valid);
    ui_set_text(e->problem, valid ? "" : ui_sentence(err.message).text);
    const dama_set *pieces = e->scene.position.pieces;
    gtk_widget_set_sensitive(e->play, valid && dama_set_any(pieces[DAMA_WHITE]) &&
                                          dama_set_any(pieces[DAMA_BLACK]));
    gtk_toggle_button_set_active(e->turn[e->scene.position.turn], true);
    gui_board_show(e->board, &e->scene);
}

static void change_to(const editor *e, dama_position position)
{
    gtk_editable_set_text(e->fen, dama_fen_write(e->variant, &position).text);
}

static void on_tapped(void *context, int cell)
{
    const editor *e = context;
    dama_position position = e->scene.position;
    for (int i = 0; i < TOOLS; i++)
        if (gtk_toggle_button_get_active(e->tools[i].button))
            piece_toggle(&position, cell, e->tools[i].piece);
    change_to(e, position);
}

static bool may_drag(G_GNUC_UNUSED void *context, G_GNUC_UNUSED int cell)
{
    return true;
}

static void on_dropped(void *context, int from, int to)
{
    const editor *e = context;
    dama_position position = e->scene.position;
    piece moved;
    if (!piece_on(&position, from, &moved))
        return;
    piece_remove(&position, from);
    piece_put(&position, to, moved);
    change_to(e, position);
}

static void on_turn_chosen(const editor *e, const GtkToggleButton *button)
{
    dama_position position = e->scene.position;
    position.turn = button == e->turn[DAMA_WHITE] ? DAMA_WHITE : DAMA_BLACK;
    change_to(e, position);
}

static void on_clear(const editor *e)
{
    change_to(e, (dama_position){ .turn = e->scene.position.turn });
}

static void on_reset(const editor *e)
{
    change_to(e, e->variant->start);
}

static void on_play(const editor *e)
{
    choices next = controller_next_game(window_controller(e->window));
    if (gtk_widget_get_sensitive(e->play) &&
        dama_fen_read(e->variant, gtk_editable_get_text(e->fen), &next.start, NULL))
        window_start(e->window, &next);
}

static void draw_tool(G_GNUC_UNUSED GtkDrawingArea *area, cairo_t *cr, int width, int height,
                      void *data)
{
    const tool *t = data;
    artwork_token(cr, palette_colours(t->palette), t->piece, (point){ width / 2.0, height / 2.0 },
                  TOOL_SIZE);
}

static void add_tools(editor *e, GtkBox *box)
{
    for (int i = 0; i < TOOLS; i++) {
        tool *t = &e->tools[i];
        *t = (tool){ window_palette(e->window), { (dama_side)(i / 2), i % 2 } };
        dama_text name = ui_sentence(words_for_piece(t->piece));
        GtkWidget *picture = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", TOOL_SIZE,
                                          "content-height", TOOL_SIZE, NULL);
        gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(picture), draw_tool, t, NULL);
        palette_watch(picture);

        t->button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", picture, "tooltip-text",
                                 name.text, "group", e->tools[0].button, "active", i == 0, NULL);
        ui_name(t->button, name.text);
        gtk_box_append(box, GTK_WIDGET(t->button));
    }
}

void page_open_editor(window *w)
{
    const dama_turn *turn = dama_game_turn(controller_game(window_controller(w)));
    g_autoptr(GtkBuilder) builder = ui_load("editor");
    editor *e = ui_attach(ui_get(builder, "content"), sizeof *e);
    *e = (editor){
        .window = w,
        .variant = turn->variant,
        .scene = game_view_blank(window_game_view(w)),
        .board = ui_get(builder, "board"),
        .turn = { ui_get(builder, "white"), ui_get(builder, "black") },
        .fen = ui_get(builder, "fen"),
        .problem = ui_get(builder, "problem"),
        .play = ui_get(builder, "play"),
    };
    add_tools(e, ui_get(builder, "tools"));
    gui_board_listen(e->board, (board_listener){ e, on_tapped, may_drag, on_dropped });
    gui_board_lay_out(e->board, window_palette(w), e->variant->topology);

    g_signal_connect_swapped(e->fen, "changed", G_CALLBACK(on_fen_changed), e);
    g_signal_connect_swapped(e->fen, "activate", G_CALLBACK(on_play), e);
    g_signal_connect_swapped(e->play, "clicked", G_CALLBACK(on_play), e);
    g_signal_connect_swapped(e->turn[DAMA_WHITE], "clicked", G_CALLBACK(on_turn_chosen), e);
    g_signal_connect_swapped(e->turn[DAMA_BLACK], "clicked", G_CALLBACK(on_turn_chosen), e);
    g_signal_connect_swapped(ui_get(builder, "clear"), "clicked", G_CALLBACK(on_clear), e);
    g_signal_connect_swapped(ui_get(builder, "reset"), "clicked", G_CALLBACK(on_reset), e);
    change_to(e, turn->position);
    page_open(w, _("Edit Position"), ui_get(builder, "content"), e->play);
}
