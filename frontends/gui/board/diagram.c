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
    const palette *palette;
    const dama_topology *topology;
    scene scene;

    /* Rendered once, so that a frame of animation only moves nodes about. */
    GskRenderNode *squares, *names, *sprites[SPRITES];
    geometry geometry;
    const GdkRGBA *colours;
};

G_DEFINE_FINAL_TYPE(GuiDiagram, gui_diagram, GTK_TYPE_WIDGET)

static int sprite_of(piece p)
{
    return (int)p.side * 2 + p.king;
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
        artwork_piece(cr, colours, (piece){ (dama_side)(sprite / 2), sprite % 2 });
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
    const GdkRGBA *colours = palette_colours(self->palette);
    if (self->squares && colours == self->colours)
        return;

    forget_nodes(self);
    self->colours = colours;
    self->geometry = geometry_fit(self->topology, self->scene.bottom, gtk_widget_get_width(widget),
                                  gtk_widget_get_height(widget));
    self->squares = ground_squares(&self->geometry, colours);
    if (self->scene.coordinates)
        self->names = ground_names(&self->geometry, colours, gtk_widget_get_pango_context(widget));
    for (int sprite = 0; sprite < SPRITES; sprite++)
        self->sprites[sprite] = render_sprite(sprite, self->geometry.size, colours);
}

static void stamp(const GuiDiagram *self, GtkSnapshot *snapshot, int sprite, point centre,
                  float scale)
{
    float half = (float)self->geometry.size * scale / 2;
    gtk_snapshot_save(snapshot);
    gtk_snapshot_translate(snapshot,
                           &GRAPHENE_POINT_INIT((float)centre.x - half, (float)centre.y - half));
    gtk_snapshot_scale(snapshot, scale, scale);
    gtk_snapshot_append_node(snapshot, self->sprites[sprite]);
    gtk_snapshot_restore(snapshot);
}

static void draw_marks(const GuiDiagram *self, GtkSnapshot *snapshot, int sprite, dama_set cells)
{
    while (dama_set_any(cells))
        stamp(self, snapshot, sprite, geometry_centre(&self->geometry, dama_set_pop(&cells)), 1);
}

static void draw_pieces(const GuiDiagram *self, GtkSnapshot *snapshot, dama_set cells)
{
    while (dama_set_any(cells)) {
        int cell = dama_set_pop(&cells);
        piece p;
        if (piece_on(&self->scene.position, cell, &p))
            stamp(self, snapshot, sprite_of(p), geometry_centre(&self->geometry, cell), 1);
    }
}

/* A tint within a frame, which shows even to someone who cannot tell the tint. */
static void draw_highlights(const GuiDiagram *self, GtkSnapshot *snapshot, colour which,
                            dama_set cells)
{
    const geometry *g = &self->geometry;
    GdkRGBA edge = self->colours[which], tint = colour_fade(edge, 0.5);
    float width = (float)MAX(1, g->size / 24);

    while (dama_set_any(cells)) {
        int cell = dama_set_pop(&cells);
        GskRoundedRect square = { .bounds = geometry_square(g, geometry_column(g, cell),
                                                            geometry_row(g, cell)) };
        gtk_snapshot_append_color(snapshot, &tint, &square.bounds);
        gtk_snapshot_append_border(snapshot, &square, (float[]){ width, width, width, width },
                                   (GdkRGBA[]){ edge, edge, edge, edge });
    }
}

static void draw_squares(const GuiDiagram *self, GtkSnapshot *snapshot)
{
    GskRoundedRect outline = ground_outline(&self->geometry);
    gtk_snapshot_append_outset_shadow(snapshot, &outline, &(GdkRGBA){ 0, 0, 0, 0.16F }, 0, 1, 1, 0);
    gtk_snapshot_push_rounded_clip(snapshot, &outline);
    gtk_snapshot_append_node(snapshot, self->squares);
    draw_highlights(self, snapshot, COLOUR_LAST_MOVE,
                    dama_set_minus(self->scene.last_move, self->scene.chosen));
    draw_highlights(self, snapshot, COLOUR_SELECTION, self->scene.chosen);
    if (self->names)
        gtk_snapshot_append_node(snapshot, self->names);
    gtk_snapshot_pop(snapshot);
}

static void draw_arrow(const GuiDiagram *self, GtkSnapshot *snapshot)
{
    graphene_rect_t bounds = geometry_bounds(&self->geometry);
    cairo_t *cr = gtk_snapshot_append_cairo(snapshot, &bounds);
    artwork_arrow(cr, self->colours, &self->geometry, &self->scene.arrow);
    cairo_destroy(cr);
}

static void gui_diagram_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    GuiDiagram *self = GUI_DIAGRAM(widget);
    const scene *s = &self->scene;
    prepare_nodes(self);

    draw_squares(self, snapshot);
    draw_marks(self, snapshot, SPRITE_VICTIM, s->last_victims);
    gtk_snapshot_push_opacity(snapshot, GHOST_OPACITY);
    draw_pieces(self, snapshot, s->ghosts);
    gtk_snapshot_pop(snapshot);
    draw_pieces(self, snapshot, dama_set_minus(dama_occupied(&s->position), s->ghosts));
    draw_marks(self, snapshot, SPRITE_MUST_CAPTURE, s->must_capture);
    if (s->arrow.length)
        draw_arrow(self, snapshot);
    draw_marks(self, snapshot, SPRITE_STOP, dama_set_minus(s->stops, s->ends));
    draw_marks(self, snapshot, SPRITE_LANDING, s->ends);
    if (s->flier.shown)
        stamp(self, snapshot, sprite_of(s->flier.piece), s->flier.at, FLIER_SCALE);
}

static void gui_diagram_measure(GtkWidget *widget, GtkOrientation orientation,
                                G_GNUC_UNUSED int for_size, int *minimum, int *natural,
                                G_GNUC_UNUSED int *minimum_baseline,
                                G_GNUC_UNUSED int *natural_baseline)
{
    const dama_topology *topology = GUI_DIAGRAM(widget)->topology;
    int longest = MAX(topology->width, topology->height);
    int squares = orientation == GTK_ORIENTATION_HORIZONTAL ? topology->width : topology->height;
    *minimum = SMALLEST_BOARD / longest * squares;
    *natural = NATURAL_BOARD / longest * squares;
}

static void gui_diagram_size_allocate(GtkWidget *widget, G_GNUC_UNUSED int width,
                                      G_GNUC_UNUSED int height, G_GNUC_UNUSED int baseline)
{
    forget_nodes(GUI_DIAGRAM(widget));
}

static void gui_diagram_finalize(GObject *object)
{
    forget_nodes(GUI_DIAGRAM(object));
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
    palette_watch(GTK_WIDGET(self));
}

GuiDiagram *gui_diagram_new(const palette *colours, const dama_topology *topology)
{
    GuiDiagram *self = g_object_new(gui_diagram_get_type(), NULL);
    self->palette = colours;
    self->topology = topology;
    return self;
}

void gui_diagram_show(GuiDiagram *self, const scene *s)
{
    if (s->bottom != self->scene.bottom || s->coordinates != self->scene.coordinates)
        forget_nodes(self);
    self->scene = *s;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}
