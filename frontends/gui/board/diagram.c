#include "diagram.h"

#include "artwork.h"
#include "ground.h"

enum {
    SMALLEST_BOARD = 180,
    NATURAL_BOARD = 280
};

#define GHOST_OPACITY 0.4
#define FLIER_SCALE 1.08F

/* Sprites 0 to 3 are the pieces. */
enum {
    SPRITE_LANDING = 4,
    SPRITE_STOP,
    SPRITE_MUST_CAPTURE,
    SPRITE_VICTIM,
    SPRITES
};

struct _GuiDiagram {
    GtkWidget parent_instance;
    const theme *theme;
    json_t *board, *frame;

    /* Rendered once, so that a frame of animation only moves nodes about. */
    GskRenderNode *squares, *names, *sprites[SPRITES];
    geometry geometry;
    const GdkRGBA *colours;
    unsigned revision;
};

G_DEFINE_FINAL_TYPE(GuiDiagram, gui_diagram, GTK_TYPE_WIDGET)

static int sprite_of(const json_t *cell)
{
    return piece_of(cell).black * 2 + piece_of(cell).king;
}

static GskRenderNode *render_sprite(int sprite, int size, const GdkRGBA *colours)
{
    static void (*const marks[SPRITES])(cairo_t *, const GdkRGBA *) = {
        [SPRITE_LANDING] = artwork_landing,
        [SPRITE_STOP] = artwork_stop,
        [SPRITE_MUST_CAPTURE] = artwork_must_capture,
        [SPRITE_VICTIM] = artwork_victim,
    };
    GskRenderNode *node = gsk_cairo_node_new(&GRAPHENE_RECT_INIT(0, 0, (float)size, (float)size));
    cairo_t *cr = gsk_cairo_node_get_draw_context(node);
    cairo_scale(cr, size, size);
    cairo_translate(cr, 0.5, 0.5);
    if (marks[sprite])
        marks[sprite](cr, colours);
    else
        artwork_piece(cr, colours, (piece){ sprite / 2, sprite % 2 });
    cairo_destroy(cr);
    return node;
}

static void forget_nodes(GuiDiagram *self)
{
    g_clear_pointer(&self->squares, gsk_render_node_unref);
    g_clear_pointer(&self->names, gsk_render_node_unref);
    for (int sprite = 0; sprite < SPRITES; sprite++)
        g_clear_pointer(&self->sprites[sprite], gsk_render_node_unref);
}

static void prepare_nodes(GuiDiagram *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    const GdkRGBA *colours = theme_colours(self->theme);
    if (self->squares && colours == self->colours && self->revision == self->theme->revision)
        return;

    forget_nodes(self);
    self->colours = colours;
    self->revision = self->theme->revision;
    self->geometry =
        geometry_fit(self->board, gtk_widget_get_width(widget), gtk_widget_get_height(widget));
    self->squares = ground_squares(self->board, &self->geometry, colours);
    if (self->theme->coordinates)
        self->names = ground_names(self->board, &self->geometry, colours,
                                   gtk_widget_get_pango_context(widget));
    for (int sprite = 0; sprite < SPRITES; sprite++)
        self->sprites[sprite] = render_sprite(sprite, self->geometry.size, colours);
}

static void stamp(const GuiDiagram *self, GtkSnapshot *snapshot, int sprite, point centre,
                  float scale)
{
    const geometry *g = &self->geometry;
    float half = (float)g->size * scale / 2;
    gtk_snapshot_save(snapshot);
    gtk_snapshot_translate(snapshot,
                           &GRAPHENE_POINT_INIT((float)(g->left + centre.x * g->size) - half,
                                                (float)(g->top + centre.y * g->size) - half));
    gtk_snapshot_scale(snapshot, scale, scale);
    gtk_snapshot_append_node(snapshot, self->sprites[sprite]);
    gtk_snapshot_restore(snapshot);
}

/* Each of these draws one layer of one cell. */
typedef void layer(const GuiDiagram *self, GtkSnapshot *snapshot, const json_t *cell);

/* A tint within a frame, which shows even to someone who cannot tell the tint. */
static void draw_highlight(const GuiDiagram *self, GtkSnapshot *snapshot, const json_t *cell)
{
    bool chosen = cell_has(cell, "chosen");
    if (!chosen && !cell_has(cell, "from") && !cell_has(cell, "to"))
        return;

    GdkRGBA edge = self->colours[chosen ? COLOUR_SELECTION : COLOUR_LAST_MOVE], tint = edge;
    float width = (float)MAX(1, self->geometry.size / 24);
    GskRoundedRect square = { .bounds = geometry_square(&self->geometry, field_int(cell, "column"),
                                                        field_int(cell, "row")) };
    tint.alpha /= 2;
    gtk_snapshot_append_color(snapshot, &tint, &square.bounds);
    gtk_snapshot_append_border(snapshot, &square, (float[]){ width, width, width, width },
                               (GdkRGBA[]){ edge, edge, edge, edge });
}

static void draw_piece(const GuiDiagram *self, GtkSnapshot *snapshot, const json_t *cell)
{
    if (cell_has(cell, "victim"))
        stamp(self, snapshot, SPRITE_VICTIM, cell_centre(cell), 1);
    if (cell_is_occupied(cell) && !cell_is_lifted(cell, &(point){ 0 })) {
        gtk_snapshot_push_opacity(snapshot, cell_has(cell, "ghost") ? GHOST_OPACITY : 1);
        stamp(self, snapshot, sprite_of(cell), cell_centre(cell), 1);
        gtk_snapshot_pop(snapshot);
    }
    if (cell_has(cell, "must-capture"))
        stamp(self, snapshot, SPRITE_MUST_CAPTURE, cell_centre(cell), 1);
}

static void draw_target(const GuiDiagram *self, GtkSnapshot *snapshot, const json_t *cell)
{
    if (cell_has(cell, "end"))
        stamp(self, snapshot, SPRITE_LANDING, cell_centre(cell), 1);
    else if (cell_has(cell, "stop"))
        stamp(self, snapshot, SPRITE_STOP, cell_centre(cell), 1);
}

static void draw_flier(const GuiDiagram *self, GtkSnapshot *snapshot, const json_t *cell)
{
    point at;
    if (cell_is_occupied(cell) && cell_is_lifted(cell, &at))
        stamp(self, snapshot, sprite_of(cell), at, FLIER_SCALE);
}

static void draw_layer(const GuiDiagram *self, GtkSnapshot *snapshot, layer *draw)
{
    const json_t *cell = NULL;
    for (int i = 0; (cell = cell_at(self->frame, i)); i++)
        draw(self, snapshot, cell);
}

static void draw_squares(const GuiDiagram *self, GtkSnapshot *snapshot)
{
    GskRoundedRect outline;
    graphene_rect_t bounds = geometry_bounds(&self->geometry);
    gsk_rounded_rect_init_from_rect(&outline, &bounds, MIN(12, (float)self->geometry.size / 5));
    gtk_snapshot_append_outset_shadow(snapshot, &outline, &(GdkRGBA){ 0, 0, 0, 0.16F }, 0, 1, 1, 0);
    gtk_snapshot_push_rounded_clip(snapshot, &outline);
    gtk_snapshot_append_node(snapshot, self->squares);
    draw_layer(self, snapshot, draw_highlight);
    if (self->names)
        gtk_snapshot_append_node(snapshot, self->names);
    gtk_snapshot_pop(snapshot);
}

static void draw_arrow(const GuiDiagram *self, GtkSnapshot *snapshot)
{
    const geometry *g = &self->geometry;
    graphene_rect_t bounds = geometry_bounds(g);
    cairo_t *cr = gtk_snapshot_append_cairo(snapshot, &bounds);
    cairo_translate(cr, g->left, g->top);
    cairo_scale(cr, g->size, g->size);
    artwork_arrow(cr, self->colours, self->frame);
    cairo_destroy(cr);
}

static void gui_diagram_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    GuiDiagram *self = GUI_DIAGRAM(widget);
    prepare_nodes(self);
    draw_squares(self, snapshot);
    draw_layer(self, snapshot, draw_piece);
    if (json_object_get(self->frame, "arrow"))
        draw_arrow(self, snapshot);
    draw_layer(self, snapshot, draw_target);
    draw_layer(self, snapshot, draw_flier);
}

static void gui_diagram_measure(GtkWidget *widget, GtkOrientation orientation,
                                G_GNUC_UNUSED int for_size, int *minimum, int *natural,
                                G_GNUC_UNUSED int *minimum_baseline,
                                G_GNUC_UNUSED int *natural_baseline)
{
    const json_t *board = GUI_DIAGRAM(widget)->board;
    int squares = orientation == GTK_ORIENTATION_HORIZONTAL ? field_int(board, "width")
                                                            : field_int(board, "height");
    *minimum = geometry_fit(board, SMALLEST_BOARD, SMALLEST_BOARD).size * squares;
    *natural = geometry_fit(board, NATURAL_BOARD, NATURAL_BOARD).size * squares;
}

static void gui_diagram_size_allocate(GtkWidget *widget, G_GNUC_UNUSED int width,
                                      G_GNUC_UNUSED int height, G_GNUC_UNUSED int baseline)
{
    forget_nodes(GUI_DIAGRAM(widget));
}

static void gui_diagram_finalize(GObject *object)
{
    GuiDiagram *self = GUI_DIAGRAM(object);
    forget_nodes(self);
    json_decref(self->board);
    json_decref(self->frame);
    G_OBJECT_CLASS(gui_diagram_parent_class)->finalize(object);
}

static void gui_diagram_class_init(GuiDiagramClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = gui_diagram_finalize;
    widget_class->measure = gui_diagram_measure;
    widget_class->size_allocate = gui_diagram_size_allocate;
    widget_class->snapshot = gui_diagram_snapshot;
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void gui_diagram_init(GuiDiagram *self)
{
    theme_watch(GTK_WIDGET(self));
}

GuiDiagram *gui_diagram_new(const theme *t)
{
    GuiDiagram *self = g_object_new(gui_diagram_get_type(), NULL);
    self->theme = t;
    return self;
}

void gui_diagram_show(GuiDiagram *self, json_t *board)
{
    if (!json_equal(board, self->board))
        gtk_widget_queue_resize(GTK_WIDGET(self)); /* which renders the ground afresh */
    json_decref(self->board);
    self->board = json_incref(board);
    gui_diagram_show_frame(self, board);
}

void gui_diagram_show_frame(GuiDiagram *self, json_t *frame)
{
    json_decref(self->frame);
    self->frame = json_incref(frame);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}
