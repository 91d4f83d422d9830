#include "move_list.h"

#include "controller/filing.h"
#include "controller/study.h"
#include "gui/alarm.h"
#include "gui/ui.h"
#include "shared/text/movetext.h"

#include "support/text.h"

enum {
    COLUMNS = 3, /* the number, then a move for each side */
    LONGEST_TEXT = 11
};

typedef struct item {
    dama_move move;
    GtkWidget *button, *number; /* the second move of a pair has no number */
    char *text;                 /* without its mark; the button owns it */
} item;

struct move_list {
    GtkGrid *grid;
    GtkAdjustment *scroll;
    GSource *rescroll;
    bool is_table;
    GArray *items; /* one for each ply */
    size_t current;
};

static item *item_at(const move_list *list, size_t index)
{
    return &g_array_index(list->items, item, index);
}

static void scroll_to(const move_list *list, graphene_rect_t bounds)
{
    float start = list->is_table ? bounds.origin.y : bounds.origin.x;
    float size = list->is_table ? bounds.size.height : bounds.size.width;
    gtk_adjustment_clamp_page(list->scroll, (double)start, (double)(start + 2 * size));
}

static void scroll_to_current(void *context)
{
    const move_list *list = context;
    graphene_rect_t bounds;
    if (list->current == 0)
        gtk_adjustment_set_value(list->scroll, 0);
    else if (list->current >= list->items->len) /* which may not have been laid out yet */
        gtk_adjustment_set_value(list->scroll, gtk_adjustment_get_upper(list->scroll));
    else if (gtk_widget_compute_bounds(item_at(list, list->current - 1)->button,
                                       GTK_WIDGET(list->grid), &bounds))
        scroll_to(list, bounds);
}

/* This is called during layout, when scrolling would move the bar but not the moves. */
static void on_extent_changed(const move_list *list)
{
    alarm_set(list->rescroll, 0);
}

static void move_list_free(void *data)
{
    move_list *list = data;
    g_signal_handlers_disconnect_by_data(list->scroll, list);
    g_object_unref(list->scroll);
    alarm_free(list->rescroll);
    g_array_unref(list->items);
    g_free(list);
}

move_list *move_list_new(GtkScrolledWindow *scroller, GtkOrientation orientation)
{
    move_list *list = g_new0(move_list, 1);
    list->is_table = orientation == GTK_ORIENTATION_VERTICAL;
    list->items = g_array_new(false, false, sizeof(item));
    list->rescroll = alarm_new(scroll_to_current, list);
    list->grid = GTK_GRID(gtk_grid_new());
    list->scroll = g_object_ref(list->is_table ? gtk_scrolled_window_get_vadjustment(scroller)
                                               : gtk_scrolled_window_get_hadjustment(scroller));
    gtk_scrolled_window_set_child(scroller, GTK_WIDGET(list->grid));
    g_signal_connect_swapped(list->scroll, "changed", G_CALLBACK(on_extent_changed), list);
    g_object_set_data_full(G_OBJECT(scroller), "move-list", list, move_list_free);
    return list;
}

static GtkWidget *attach(const move_list *list, GtkWidget *widget, size_t number, int column)
{
    int row = (int)number - 1;
    if (list->is_table)
        gtk_grid_attach(list->grid, widget, column, row, 1, 1);
    else
        gtk_grid_attach(list->grid, widget, row * COLUMNS + column, 0, 1, 1);
    return widget;
}

static GtkWidget *new_number(size_t number)
{
    GtkWidget *label = gtk_label_new(text_of("%zu.", number).text);
    gtk_label_set_xalign(GTK_LABEL(label), 1);
    gtk_widget_add_css_class(label, "number");
    return label;
}

static GtkWidget *new_button(const move_list *list, const char *text, size_t ply)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, NULL);
    GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", label, "has-frame", false,
                                     "action-name", "win.seek", NULL);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "t", (guint64)ply);
    ui_name(button, text);
    if (list->is_table) {
        g_object_set(label, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, "width-chars", LONGEST_TEXT,
                     "max-width-chars", LONGEST_TEXT, NULL);
        gtk_widget_set_tooltip_text(button, strlen(text) > LONGEST_TEXT ? text : NULL);
    }
    return button;
}

static void append(move_list *list, const dama_game *game, size_t ply)
{
    recorded_move move = record_move(game, ply);
    item added = {
        .move = dama_game_at(game, ply)->move,
        .button = attach(list, new_button(list, move.text.text, ply), move.number, 2 - move.opens),
    };
    added.text = g_strdup(move.text.text);
    g_object_set_data_full(G_OBJECT(added.button), "text", added.text, g_free);
    if (move.opens || ply == 1)
        added.number = attach(list, new_number(move.number), move.number, 0);
    g_array_append_val(list->items, added);
}

static void keep_only(move_list *list, unsigned count)
{
    for (unsigned i = count; i < list->items->len; i++) {
        gtk_grid_remove(list->grid, item_at(list, i)->button);
        if (item_at(list, i)->number)
            gtk_grid_remove(list->grid, item_at(list, i)->number);
    }
    g_array_set_size(list->items, count);
}

void move_list_clear(move_list *list)
{
    keep_only(list, 0);
    list->current = 0;
}

static void decorate(const item *it, const controller *c, size_t ply)
{
    static const char *const styles[REVIEW_VERDICTS] = { NULL, "inaccuracy", "mistake", "blunder" };
    const char *mark = controller_mark(c, ply);
    GtkLabel *label = GTK_LABEL(gtk_button_get_child(GTK_BUTTON(it->button)));
    dama_text text = text_of("%s%s", it->text, mark);

    if (strcmp(gtk_label_get_text(label), text.text) != 0) {
        gtk_label_set_text(label, text.text);
        ui_name(it->button, text.text);
    }
    for (review_verdict verdict = REVIEW_INACCURACY; verdict < REVIEW_VERDICTS; verdict++)
        ui_set_class(it->button, styles[verdict], strcmp(mark, review_mark(verdict)) == 0);
    ui_set_class(it->button, "variation",
                 controller_in_variation(c) && ply > controller_variation_start(c));
}

void move_list_show(move_list *list, const controller *c)
{
    const dama_game *game = controller_game(c);
    unsigned same = 0;
    while (same < list->items->len && same < dama_game_length(game) &&
           dama_move_equal(&item_at(list, same)->move, &dama_game_at(game, same + 1)->move))
        same++;
    keep_only(list, same);
    for (size_t ply = same + 1; ply <= dama_game_length(game); ply++)
        append(list, game, ply);
    for (size_t ply = 1; ply <= dama_game_length(game); ply++)
        decorate(item_at(list, ply - 1), c, ply);

    if (list->current != dama_game_ply(game)) {
        list->current = dama_game_ply(game);
        scroll_to_current(list);
    }
}
