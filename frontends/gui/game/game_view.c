#include "game_view.h"

#include "cards.h"
#include "choosers.h"
#include "move_list.h"
#include "notice.h"
#include "strip.h"

#include "controller/study.h"
#include "gui/board/board.h"
#include "gui/ui.h"

#include "support/text.h"

struct game_view {
    controller *controller;
    const palette *palette;
    game_view_owner owner;

    GuiBoard *board;
    strip *far_strip, *near_strip;
    move_list *table, *ribbon;
    GtkWidget *no_moves;
    cards cards;
    choosers choosers;
    notice notice;

    const dama_variant *variant; /* the one that the board is laid out for */
    dama_side bottom;
    bool coordinates;
    dama_route hint;
    int legs_seen; /* of the move being entered: these need no animating */
};

static void animate(const game_view *view, const dama_position *before, const dama_route *route)
{
    gui_board_animate(view->board,
                      &(motion){ *before, *route, view->variant->facts->removal, view->legs_seen });
}

static void tap(game_view *view, int cell, bool dropped)
{
    const entry *e = controller_entry(view->controller);
    dama_error err = { "" };

    view->legs_seen = dropped ? DAMA_MAX_CELLS : e->taps.count ? e->route.length : 0;
    if (controller_may_move(view->controller, NULL))
        gui_board_settle(view->board);
    bool accepted = controller_tap(view->controller, cell, &err);
    if (accepted && e->taps.count)
        animate(view, &dama_game_turn(controller_game(view->controller))->position, &e->route);
    view->legs_seen = 0;
    game_view_refuse(view, accepted ? NULL : err.message);
    view->owner.changed(view->owner.context);
}

static void on_tapped(void *view, int cell)
{
    tap(view, cell, false);
}

static void on_dropped(void *view, G_GNUC_UNUSED int from, int to)
{
    tap(view, to, true);
}

static bool is_in_hand(const game_view *view, int cell)
{
    const entry *e = controller_entry(view->controller);
    return e->taps.count && dama_route_end(&e->route) == cell;
}

static bool may_drag(void *view, int cell)
{
    if (!is_in_hand(view, cell))
        tap(view, cell, false);
    return is_in_hand(view, cell);
}

static bool on_backed_out(void *context)
{
    game_view *view = context;
    bool undone = controller_untap(view->controller);
    if (undone)
        gui_board_settle(view->board);
    game_view_refuse(view, NULL);
    view->owner.changed(view->owner.context);
    return undone;
}

static void on_came_to_rest(void *context)
{
    const game_view *view = context;
    view->owner.came_to_rest(view->owner.context);
}

game_view *game_view_new(GtkBuilder *builder, controller *c, const palette *colours,
                         game_view_owner owner)
{
    game_view *view = ui_attach(ui_get(builder, "game"), sizeof *view);
    *view = (game_view){
        .controller = c,
        .palette = colours,
        .owner = owner,
        .board = ui_get(builder, "board"),
        .far_strip = strip_new(ui_get(builder, "far_strip"), colours),
        .near_strip = strip_new(ui_get(builder, "near_strip"), colours),
        .table = move_list_new(ui_get(builder, "move_table"), GTK_ORIENTATION_VERTICAL),
        .ribbon = move_list_new(ui_get(builder, "move_ribbon"), GTK_ORIENTATION_HORIZONTAL),
        .no_moves = ui_get(builder, "no_moves"),
    };
    cards_init(&view->cards, builder, c, colours);
    choosers_init(&view->choosers, builder);
    notice_init(&view->notice, builder);
    gui_board_listen(view->board, (board_listener){ view, on_tapped, may_drag, on_dropped,
                                                    on_backed_out, on_came_to_rest });
    return view;
}

static void lay_out(game_view *view)
{
    view->variant = controller_choices(view->controller)->variant;
    gui_board_lay_out(view->board, view->palette, view->variant->topology);
    choosers_fill(&view->choosers, view->controller);
    move_list_clear(view->table);
    move_list_clear(view->ribbon);
}

static void forget_remarks(game_view *view)
{
    view->hint = (dama_route){ 0 };
    view->notice.hint = view->notice.refusal = (dama_text){ "" };
}

void game_view_hear(game_view *view, const event *e)
{
    if (!event_is_remark(e->kind))
        forget_remarks(view);

    switch (e->kind) {
    case EVENT_STARTED:
    case EVENT_OPENED:
        view->notice.resumable = (dama_text){ "" };
        view->bottom = choices_bottom(controller_choices(view->controller));
        lay_out(view);
        break;
    case EVENT_RELOADED:
        lay_out(view);
        break;
    case EVENT_MOVED:
        animate(view, e->before, e->route);
        view->legs_seen = 0; /* a hook may play another */
        break;
    case EVENT_REWOUND:
    case EVENT_RETURNED:
        gui_board_settle(view->board);
        break;
    case EVENT_HINT:
        view->hint = *e->route;
        view->notice.hint = text_of("%s", e->text);
        break;
    case EVENT_DRAW_OFFER:
        view->notice.offer = text_of("%s", e->text);
        break;
    default:
        break;
    }
}

/* A hint, or else the best move that analysis has found. */
static dama_route arrow_for(const game_view *view)
{
    const controller *c = view->controller;
    const analysis *found = controller_analysis(c);
    dama_route route = view->hint;
    if (!route.length && found && found->count && !controller_entry(c)->taps.count)
        dama_route_complete(dama_game_turn(controller_game(c)), found->lines[0].moves, &route);
    return route;
}

void game_view_refresh(game_view *view)
{
    const controller *c = view->controller;
    const dama_game *game = controller_game(c);
    scene s = scene_of_game(c);
    s.bottom = view->bottom;
    s.coordinates = view->coordinates;
    s.arrow = arrow_for(view);

    gui_board_show(view->board, &s);
    strip_show(view->far_strip, c, dama_opponent(view->bottom));
    strip_show(view->near_strip, c, view->bottom);
    move_list_show(view->table, c);
    move_list_show(view->ribbon, c);
    cards_show(&view->cards, c);
    gtk_widget_set_visible(view->no_moves, dama_game_length(game) == 0);
    choosers_show(&view->choosers, controller_choices(c));
    notice_show(&view->notice, c);
}

void game_view_refuse(game_view *view, const char *clause)
{
    view->notice.refusal = text_of("%s", clause ? clause : "");
}

void game_view_offer_resume(game_view *view, const char *description)
{
    view->notice.resumable = text_of("%s", description);
}

void game_view_flip(game_view *view)
{
    view->bottom = dama_opponent(view->bottom);
}

void game_view_set_coordinates(game_view *view, bool shown)
{
    view->coordinates = shown;
}

scene game_view_blank(const game_view *view)
{
    return (scene){ .bottom = view->bottom, .coordinates = view->coordinates };
}

bool game_view_is_moving(const game_view *view)
{
    return gui_board_is_moving(view->board);
}

void game_view_focus_board(const game_view *view)
{
    gtk_widget_grab_focus(GTK_WIDGET(view->board));
}

void game_view_open_levels(const game_view *view)
{
    GtkWidget *button = GTK_WIDGET(view->choosers.level);
    if (gtk_widget_is_sensitive(button) && gtk_widget_get_mapped(button))
        gtk_menu_button_popup(view->choosers.level);
}
