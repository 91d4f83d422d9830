#include "game_page.h"

#include "book.h"
#include "cards.h"
#include "exercise.h"
#include "explorer.h"
#include "move_list.h"
#include "notes.h"
#include "sound.h"
#include "stage.h"

#include "gui/board/board.h"
#include "gui/board/chooser.h"

struct game_page {
    GtkBuilder *ui;
    client *client;
    const theme *theme;
    GuiBoard *board;
    move_list *table, *ribbon;
    book *book;

    json_t *sounds; /* the names of those that wait for a piece to land */
    char *refusal;
    bool dropped; /* the player has carried the piece, so its motion needs no animating */
};

static void on_tapped(void *context, const char *square)
{
    const game_page *page = context;
    if (field_is(page->client->view, "actions", "tap"))
        gui_board_settle(page->board);
    if (!field_is(json_object_get(page->client->view, "status"), "kind", "over"))
        client_act(page->client, "tap", square);
}

static void on_dropped(void *context, G_GNUC_UNUSED const char *from, const char *to)
{
    game_page *page = context;
    page->dropped = true;
    on_tapped(page, to);
    page->dropped = false;
}

static bool may_drag(void *context, const char *square)
{
    const game_page *page = context;
    if (!field_is(page->client->view, "held", square))
        on_tapped(context, square);
    return field_is(page->client->view, "held", square);
}

static bool on_backed_out(void *context)
{
    game_page *page = context;
    if (json_object_get(page->client->view, "held")) {
        gui_board_settle(page->board);
        return client_act(page->client, "untap", NULL);
    }
    game_page_refuse(page, NULL);
    game_page_show(page);
    return false;
}

static void sound_off(const game_page *page)
{
    if (page->theme->sound && json_array_size(page->sounds))
        sound_play(page->sounds);
    json_array_clear(page->sounds);
}

static void on_came_to_rest(void *context)
{
    const game_page *page = context;
    sound_off(page);
    client_listen(page->client, true);
}

/* The computer's answer waits for the move before it to land. */
static void animate(game_page *page, json_t *motion)
{
    if (!page->dropped)
        gui_board_animate(page->board, motion);
    page->dropped = false; /* a hook may play another */
    client_listen(page->client, !gui_board_is_moving(page->board));
}

static void on_drawn(void *context, const char *shape)
{
    const game_page *page = context;
    client_act(page->client, "shape", shape);
}

static gboolean on_wheel(game_page *page, G_GNUC_UNUSED double right, double down)
{
    const char *action = down > 0 ? "forward" : "back";
    if (down != 0 && field_is(page->client->view, "actions", action))
        client_act(page->client, action, NULL);
    return true;
}

static void step_with_wheel(game_page *page)
{
    GtkEventController *wheel = gtk_event_controller_scroll_new(
        GTK_EVENT_CONTROLLER_SCROLL_VERTICAL | GTK_EVENT_CONTROLLER_SCROLL_DISCRETE);
    g_signal_connect_swapped(wheel, "scroll", G_CALLBACK(on_wheel), page);
    gtk_widget_add_controller(GTK_WIDGET(page->board), wheel);
}

game_page *game_page_new(GtkBuilder *ui, client *c, const theme *t)
{
    game_page *page = g_new(game_page, 1);
    *page = (game_page){
        .ui = ui,
        .client = c,
        .theme = t,
        .sounds = json_array(),
        .board = ui_get(ui, "board"),
        .table = move_list_new(ui_get(ui, "move_table"), GTK_ORIENTATION_VERTICAL),
        .ribbon = move_list_new(ui_get(ui, "move_ribbon"), GTK_ORIENTATION_HORIZONTAL),
        .book = book_new(ui_get(ui, "book_text"), c),
    };
    stage_init(ui);
    notes_card_init(ui, c);
    step_with_wheel(page);
    cards_init(ui, t);
    chooser_attach(ui_get(ui, "variant"), page->client, t);
    gui_board_set_up(page->board, t,
                     (board_listener){ page, on_tapped, on_dropped, may_drag, on_backed_out,
                                       on_came_to_rest, on_drawn });
    /* GTK 4.8 leaves the focus in a submenu that has closed, where no key is heard. */
    g_signal_connect_object(gtk_menu_button_get_popover(ui_get(ui, "menu")), "closed",
                            G_CALLBACK(gtk_widget_grab_focus), page->board, G_CONNECT_SWAPPED);
    return page;
}

void game_page_free(game_page *page)
{
    gui_board_settle(page->board);
    move_list_free(page->table);
    move_list_free(page->ribbon);
    book_free(page->book);
    json_decref(page->sounds);
    g_free(page->refusal);
    g_free(page);
}

static void fill_level_menu(const game_page *page)
{
    autojson *choices = client_ask(page->client, request_new("choices", NULL));
    ui_set_menu(ui_get(page->ui, "level"), json_object_get(choices, "levels"), "choose.level");
}

void game_page_hear(game_page *page, const json_t *event)
{
    json_t *motion = json_object_get(event, "motion");
    bool afresh = FIELD_IS_ANY(event, "kind", "started", "opened", "reloaded");
    if (motion)
        animate(page, motion);
    json_array_extend(page->sounds, json_object_get(event, "sounds"));
    if (field_is(event, "kind", "offer"))
        json_array_append_new(page->sounds, json_string("offer"));
    if (afresh || FIELD_IS_ANY(event, "kind", "jumped", "returned"))
        gui_board_settle(page->board);
    /* A change of level brings a message, and other levels nearby. */
    if (afresh || field_is(event, "kind", "message"))
        fill_level_menu(page);
    if (afresh) {
        gui_board_show(page->board, json_object_get(page->client->view, "board"));
        gtk_widget_grab_focus(GTK_WIDGET(page->board)); /* whose squares may be new */
    }
    if (afresh || FIELD_IS_ANY(event, "kind", "moved", "hint", "offer", "ended"))
        game_page_refuse(page, NULL);
}

void game_page_refuse(game_page *page, const char *clause)
{
    g_free(page->refusal);
    page->refusal = g_strdup(clause);
    if (clause)
        json_array_append_new(page->sounds, json_string("refusal"));
}

static void show_choices(GtkBuilder *ui, const json_t *view)
{
    g_autofree char *description = ui_sentence(field_text(view, "level_description"));
    ui_set_sentence(ui, "variant_title", field_text(view, "title"));
    ui_set_sentence(ui, "level_title", field_text(view, "level_title"));
    gtk_widget_set_tooltip_text(ui_get(ui, "level"), description);
    gtk_widget_set_sensitive(ui_get(ui, "level"), field_is(view, "opponent", "computer"));
}

/* One notice under the moves: whose turn it is, or what calls for an answer. */
static void show_notice(GtkBuilder *ui, const json_t *view, const char *refusal)
{
    const json_t *status = refusal ? NULL : json_object_get(view, "status");
    bool trying = field_flag(view, "variation"), asking = field_is(status, "kind", "offer");
    bool over = field_is(status, "kind", "over") && !trying;

    ui_set_sentence(ui, "notice_title", field_text(status, "title"));
    ui_set_sentence(ui, "notice_detail", refusal ? refusal : field_text(status, "detail"));
    ui_set_class(ui_get(ui, "notice"), "banner", over || asking);
    ui_set_class(ui_get(ui, "notice"), "variation", trying);
    ui_set_class(ui_get(ui, "notice"), "refusal", refusal != NULL);
    ui_show(ui, "refusal_icon", refusal != NULL);
    ui_show(ui, "hint_icon", field_is(status, "kind", "hint"));
    ui_show(ui, "thinking", field_is(status, "kind", "thinking"));

    ui_show(ui, "sequels", over && !json_object_get(view, "review"));
    ui_show(ui, "resume", field_is(status, "kind", "resume"));
    ui_show(ui, "practice",
            field_is(status, "kind", "prompt") && !field_size(view, "line") && !trying &&
                !json_object_get(view, "practice"));
    ui_show(ui, "claim", field_is(view, "actions", "claim") && !asking);
    ui_show(ui, "return", trying);
    ui_show(ui, "answers", asking);
}

/* A plain game is a table, and an annotated one a book. */
static void show_moves(const game_page *page, const json_t *view)
{
    bool annotated = field_flag(view, "annotated");
    ui_show(page->ui, "book", annotated);
    ui_show(page->ui, "table_card", !annotated);
    ui_set_class(ui_get(page->ui, "move_ribbon"), "column", !annotated);
    ui_show(page->ui, "no_moves", field_size(view, "line") == 0);
    if (!annotated)
        move_list_show(page->table, view);
    move_list_show(page->ribbon, view);
}

void game_page_show(game_page *page)
{
    const json_t *view = page->client->view;
    gui_board_show(page->board, json_object_get(view, "board"));
    show_moves(page, view);
    notes_card_show(page->ui, view);
    ui_show(page->ui, "filing", field_flag(view, "filing"));
    cards_show(page->ui, view);
    explorer_show(page->ui, page->theme, view);
    exercise_show(page->ui, json_object_get(view, "practice"));
    show_choices(page->ui, view);
    show_notice(page->ui, view, page->refusal);
    if (!gui_board_is_moving(page->board))
        sound_off(page);
    book_show(page->book);
}
