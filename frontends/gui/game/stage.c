#include "stage.h"

#include "gui/board/board.h"

enum {
    GAP = 8,
    PANEL_GAP = 20,
    PANEL_WIDTH = 300,
    WIDEST_BOOK = 640,
    SMALL_BOARD = 200
};

/* A pile is children set one above another. The one that expands takes the height that is left. */
static GtkWidget *next_in(GtkWidget *child, const char *pile)
{
    while (child && !(gtk_widget_get_visible(child) && gtk_widget_has_css_class(child, pile)))
        child = gtk_widget_get_next_sibling(child);
    return child;
}

#define FOR_EACH_IN_PILE(child, stage, pile)                                            \
    for (GtkWidget * (child) = next_in(gtk_widget_get_first_child(stage), pile); child; \
         (child) = next_in(gtk_widget_get_next_sibling(child), pile))

static int least(GtkWidget *widget, GtkOrientation orientation, int for_size)
{
    int minimum = 0;
    gtk_widget_measure(widget, orientation, for_size, &minimum, NULL, NULL, NULL);
    return minimum;
}

static int least_width(GtkWidget *stage, const char *pile)
{
    int width = 0;
    FOR_EACH_IN_PILE(child, stage, pile)
        width = MAX(width, least(child, GTK_ORIENTATION_HORIZONTAL, -1));
    return width;
}

static int rigid_height(GtkWidget *stage, const char *pile, int width)
{
    int height = 0;
    FOR_EACH_IN_PILE(child, stage, pile)
        if (!gtk_widget_get_vexpand(child))
            height += GAP + least(child, GTK_ORIENTATION_VERTICAL, width);
    return height;
}

static bool shows(GtkWidget *stage, const char *card)
{
    return gtk_widget_get_visible(g_object_get_data(G_OBJECT(stage), card));
}

/* A card or a short window would leave the board too little of a column that had everything. */
static const char *column_of(GtkWidget *stage, int width, int height)
{
    if (shows(stage, "notes"))
        return "notes-column";
    if (shows(stage, "review") || (shows(stage, "exercise") && width <= height))
        return "review-column";
    if (shows(stage, "explorer"))
        return "explorer-column";
    if (height && height - rigid_height(stage, "column", width) >= SMALL_BOARD)
        return "column";
    return shows(stage, "book") && !shows(stage, "analysis") ? "book-column" : "short-column";
}

static bool has(GtkWidget *stage, const char *pile, const char *card)
{
    GtkWidget *child = g_object_get_data(G_OBJECT(stage), card);
    return next_in(child, pile) == child;
}

/* The book and the explorer, if the pile has them, are `extra` taller than they need to be. */
static void place(GtkWidget *stage, const char *pile, GtkAllocation area, int extra)
{
    int explored = has(stage, pile, "explorer") ? MAX(0, extra) : 0;
    explored =
        g_str_equal(pile, "right") ? explored * 3 / 5 : explored; /* the moves are there too */
    int spare = area.height - rigid_height(stage, pile, area.width) - explored;
    FOR_EACH_IN_PILE(child, stage, pile) {
        int needed = least(child, GTK_ORIENTATION_VERTICAL, area.width);
        needed +=
            child == g_object_get_data(G_OBJECT(stage), "book") ? MAX(0, extra - explored) : 0;
        needed += child == g_object_get_data(G_OBJECT(stage), "explorer") ? explored : 0;
        area.height = gtk_widget_get_vexpand(child) ? MAX(needed, spare) : needed;
        gtk_widget_size_allocate(child, &area, -1);
        area.y += area.height + GAP;
    }
}

static void place_column(GtkWidget *stage, const char *pile, GtkAllocation area, int width,
                         int height)
{
    int extra = has(stage, pile, "book") || has(stage, pile, "explorer") ? height - area.height : 0;
    area.width = MAX(area.width, MIN(width, PANEL_WIDTH + 2 * PANEL_GAP));
    area.x = (width - area.width) / 2;
    area.y = (height - area.height - extra) / 2;
    place(stage, pile, area, extra);
}

/* A table of moves keeps to the board's height, and a book takes the room that there is. */
static void place_beside(GtkWidget *stage, GtkAllocation left, int panel_width, int width,
                         int height)
{
    bool spreads = shows(stage, "book") || shows(stage, "explorer");
    int room = MIN(WIDEST_BOOK, width - left.width - PANEL_GAP);
    GtkAllocation panel = { .width = spreads ? MAX(panel_width, room) : panel_width,
                            .height = spreads ? height : left.height };
    left.x = (width - left.width - PANEL_GAP - panel.width) / 2;
    left.y = (height - left.height) / 2;
    panel.x = left.x + left.width + PANEL_GAP;
    panel.y = (height - panel.height) / 2;
    place(stage, "left", left, 0);
    place(stage, "right", panel, panel.height + GAP - rigid_height(stage, "right", panel.width));
}

/* The size of a pile that holds the board, if the board is as large as fits. */
static GtkAllocation fit(GtkWidget *stage, const char *pile, int width, int height)
{
    GuiBoard *board = g_object_get_data(G_OBJECT(stage), "board");
    int narrowest = least_width(stage, pile);
    int rigid = rigid_height(stage, pile, MAX(width, narrowest));
    geometry size = gui_board_fit(board, width, height - rigid);

    width = MAX(size.width, narrowest);
    return (GtkAllocation){ .width = width,
                            .height = MIN(height, size.height + rigid_height(stage, pile, width)) };
}

static void allocate(GtkWidget *stage, int width, int height, G_GNUC_UNUSED int baseline)
{
    const char *column = column_of(stage, width, height);
    int panel_width = MAX(PANEL_WIDTH, least_width(stage, "right"));
    int beside = PANEL_GAP + panel_width;
    GtkAllocation wide = fit(stage, "left", width - beside, height);
    GtkAllocation narrow = fit(stage, column, width, height);
    int wide_board = wide.height - rigid_height(stage, "left", wide.width);
    int narrow_board = narrow.height - rigid_height(stage, column, narrow.width);
    bool is_wide = wide.width + beside <= width && wide_board >= narrow_board;
    const char *pile = is_wide ? "left" : column;

    for (GtkWidget *child = gtk_widget_get_first_child(stage); child;
         child = gtk_widget_get_next_sibling(child))
        gtk_widget_set_child_visible(child,
                                     gtk_widget_has_css_class(child, pile) ||
                                         (is_wide && gtk_widget_has_css_class(child, "right")));
    if (is_wide)
        place_beside(stage, wide, panel_width, width, height);
    else
        place_column(stage, column, narrow, width, height);
}

static void measure(GtkWidget *stage, GtkOrientation orientation, G_GNUC_UNUSED int for_size,
                    int *minimum, int *natural, G_GNUC_UNUSED int *minimum_baseline,
                    G_GNUC_UNUSED int *natural_baseline)
{
    int width = least_width(stage, column_of(stage, 0, 0));
    int height = rigid_height(stage, column_of(stage, 0, 0), width) +
                 least(g_object_get_data(G_OBJECT(stage), "board"), GTK_ORIENTATION_VERTICAL, -1);
    *minimum = *natural = orientation == GTK_ORIENTATION_VERTICAL ? height : width;
}

void stage_init(GtkBuilder *ui)
{
    static const char *const parts[] = { "board", "review",   "analysis", "book",
                                         "notes", "exercise", "explorer" };
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
        g_object_set_data(ui_get(ui, "stage"), parts[i], ui_get(ui, parts[i]));
    gtk_widget_set_layout_manager(ui_get(ui, "stage"),
                                  gtk_custom_layout_new(NULL, measure, allocate));
}
