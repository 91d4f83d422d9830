#include "stage.h"

#include "gui/board/board.h"

enum {
    GAP = 8,
    PANEL_GAP = 20,
    PANEL_WIDTH = 300
};

struct _GuiStage {
    GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE(GuiStage, gui_stage, GTK_TYPE_WIDGET)

/* Parts set one above another, one of which takes the height that the others leave. */
typedef struct pile {
    unsigned parts; /* a bit for each */
    stage_part elastic;
} pile;

#define BIT(part) (1U << PART_##part)
#define EVERY_PART ((1U << PARTS) - 1)
#define TABLE_TOP (BIT(FAR_STRIP) | BIT(BOARD) | BIT(NEAR_STRIP))

static const pile table_top = { TABLE_TOP, PART_BOARD };
static const pile panel = { EVERY_PART & ~TABLE_TOP & ~BIT(MOVE_RIBBON), PART_MOVE_TABLE };
static const pile full_column = { EVERY_PART & ~BIT(MOVE_TABLE), PART_BOARD };
static const pile review_column = { EVERY_PART & ~(BIT(MOVE_TABLE) | BIT(MOVE_RIBBON) |
                                                   BIT(FAR_STRIP) | BIT(NEAR_STRIP)),
                                    PART_BOARD };

static GtkWidget *child_for(GtkWidget *stage, stage_part part)
{
    GtkWidget *child = gtk_widget_get_first_child(stage);
    for (stage_part i = 0; i < part; i++)
        child = gtk_widget_get_next_sibling(child);
    return child;
}

static bool holds(GtkWidget *stage, const pile *p, stage_part part)
{
    return p->parts & 1U << part && gtk_widget_get_visible(child_for(stage, part));
}

/* A review would leave the board too little of a column that had everything. */
static const pile *column_of(GtkWidget *stage)
{
    return holds(stage, &panel, PART_REVIEW) ? &review_column : &full_column;
}

static int least(GtkWidget *widget, GtkOrientation orientation, int for_size)
{
    int minimum = 0;
    gtk_widget_measure(widget, orientation, for_size, &minimum, NULL, NULL, NULL);
    return minimum;
}

static int least_width(GtkWidget *stage, const pile *p)
{
    int width = 0;
    for (stage_part part = 0; part < PARTS; part++)
        if (holds(stage, p, part))
            width = MAX(width, least(child_for(stage, part), GTK_ORIENTATION_HORIZONTAL, -1));
    return width;
}

static int rigid_height(GtkWidget *stage, const pile *p, int width)
{
    int height = 0;
    for (stage_part part = 0; part < PARTS; part++)
        if (holds(stage, p, part) && part != p->elastic)
            height += GAP + least(child_for(stage, part), GTK_ORIENTATION_VERTICAL, width);
    return height;
}

static void place(GtkWidget *stage, const pile *p, GtkAllocation area)
{
    int spare = area.height - rigid_height(stage, p, area.width);
    for (stage_part part = 0; part < PARTS; part++) {
        if (!holds(stage, p, part))
            continue;
        GtkWidget *child = child_for(stage, part);
        int needed = least(child, GTK_ORIENTATION_VERTICAL, area.width);
        area.height = part == p->elastic ? MAX(needed, spare) : needed;
        gtk_widget_size_allocate(child, &area, -1);
        area.y += area.height + GAP;
    }
}

/* The size of a pile that holds the board, if the board is as large as fits. */
static GtkAllocation fit(GtkWidget *stage, const pile *p, int width, int height)
{
    GuiBoard *board = GUI_BOARD(child_for(stage, PART_BOARD));
    int narrowest = least_width(stage, p);
    int rigid = rigid_height(stage, p, MAX(width, narrowest));
    geometry size = gui_board_fit(board, width, height - rigid);

    width = MAX(size.width, narrowest);
    return (GtkAllocation){ .width = width,
                            .height = MIN(height, size.height + rigid_height(stage, p, width)) };
}

static void gui_stage_size_allocate(GtkWidget *stage, int width, int height,
                                    G_GNUC_UNUSED int baseline)
{
    const pile *column = column_of(stage);
    int panel_width = MAX(PANEL_WIDTH, least_width(stage, &panel));
    int beside = PANEL_GAP + panel_width;
    GtkAllocation wide = fit(stage, &table_top, width - beside, height);
    GtkAllocation narrow = fit(stage, column, width, height);
    int wide_board = wide.height - rigid_height(stage, &table_top, wide.width);
    int narrow_board = narrow.height - rigid_height(stage, column, narrow.width);
    bool is_wide = wide.width + beside <= width && wide_board >= narrow_board;

    unsigned shown = is_wide ? table_top.parts | panel.parts : column->parts;
    for (stage_part part = 0; part < PARTS; part++)
        gtk_widget_set_child_visible(child_for(stage, part), (shown & 1U << part) != 0);
    narrow.width = MAX(narrow.width, MIN(width, PANEL_WIDTH + 2 * PANEL_GAP));
    GtkAllocation area = is_wide ? wide : narrow;
    area.x = (width - area.width - (is_wide ? beside : 0)) / 2;
    area.y = (height - area.height) / 2;
    place(stage, is_wide ? &table_top : column, area);
    if (is_wide)
        place(stage, &panel,
              (GtkAllocation){ area.x + area.width + PANEL_GAP, area.y, panel_width, area.height });
}

static int least_height(GtkWidget *stage, const pile *p)
{
    return rigid_height(stage, p, least_width(stage, p)) +
           least(child_for(stage, p->elastic), GTK_ORIENTATION_VERTICAL, -1);
}

static void gui_stage_measure(GtkWidget *stage, GtkOrientation orientation,
                              G_GNUC_UNUSED int for_size, int *minimum, int *natural,
                              G_GNUC_UNUSED int *minimum_baseline,
                              G_GNUC_UNUSED int *natural_baseline)
{
    const pile *column = column_of(stage);
    *minimum = *natural = orientation == GTK_ORIENTATION_VERTICAL ? least_height(stage, column)
                                                                  : least_width(stage, column);
}

static void gui_stage_dispose(GObject *object)
{
    for (GtkWidget *child = NULL; (child = gtk_widget_get_first_child(GTK_WIDGET(object)));)
        gtk_widget_unparent(child);
    G_OBJECT_CLASS(gui_stage_parent_class)->dispose(object);
}

static void gui_stage_class_init(GuiStageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = gui_stage_dispose;
    widget_class->measure = gui_stage_measure;
    widget_class->size_allocate = gui_stage_size_allocate;
    gtk_widget_class_set_css_name(widget_class, "stage");
}

static void gui_stage_init(GuiStage *self)
{
    gtk_widget_set_vexpand(GTK_WIDGET(self), true);
}
