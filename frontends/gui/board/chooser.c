#include "chooser.h"

#include "diagram.h"

enum {
    PICTURE_SIZE = 84
};

/* It lasts as long as its popover. */
typedef struct chooser {
    GtkPopover *popover;
    GtkEditable *search;
    GtkScrolledWindow *scroller;
    GtkWidget *first; /* of the tiles, or NULL */
    client *client;
    const theme *theme;
    theme bare; /* the same, without coordinates */
} chooser;

G_DECLARE_FINAL_TYPE(GuiThumbnail, gui_thumbnail, GUI, THUMBNAIL, GtkWidget)

struct _GuiThumbnail {
    GtkWidget parent;
    const chooser *chooser;
    json_t *board;
    diagram *diagram; /* made when it first comes into sight */
};

G_DEFINE_FINAL_TYPE(GuiThumbnail, gui_thumbnail, GTK_TYPE_WIDGET)

static bool is_in_sight(GtkWidget *widget, GtkWidget *scroller)
{
    graphene_rect_t place;
    return gtk_widget_compute_bounds(widget, scroller, &place) && place.origin.y > -PICTURE_SIZE &&
           place.origin.y < (float)gtk_widget_get_height(scroller);
}

static void gui_thumbnail_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    GuiThumbnail *self = GUI_THUMBNAIL(widget);
    if (!is_in_sight(widget, GTK_WIDGET(self->chooser->scroller)))
        return;
    if (!self->diagram)
        self->diagram = diagram_new(widget, &self->chooser->bare, self->board);
    diagram_draw(self->diagram, snapshot, self->board);
}

static void gui_thumbnail_finalize(GObject *object)
{
    GuiThumbnail *self = GUI_THUMBNAIL(object);
    g_clear_pointer(&self->diagram, diagram_free);
    json_decref(self->board);
    G_OBJECT_CLASS(gui_thumbnail_parent_class)->finalize(object);
}

static void gui_thumbnail_class_init(GuiThumbnailClass *class)
{
    G_OBJECT_CLASS(class)->finalize = gui_thumbnail_finalize;
    GTK_WIDGET_CLASS(class)->snapshot = gui_thumbnail_snapshot;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void gui_thumbnail_init(GuiThumbnail *self)
{
    gtk_widget_set_size_request(GTK_WIDGET(self), PICTURE_SIZE, PICTURE_SIZE);
    gtk_widget_set_halign(GTK_WIDGET(self), GTK_ALIGN_CENTER);
}

static GtkWidget *new_thumbnail(const chooser *c, const char *variant)
{
    GuiThumbnail *self = g_object_new(gui_thumbnail_get_type(), NULL);
    autojson *preview = client_ask(c->client, request_new("preview", variant));
    self->chooser = c;
    self->board = json_incref(json_object_get(preview, "board"));
    g_signal_connect_object(gtk_scrolled_window_get_vadjustment(c->scroller), "value-changed",
                            G_CALLBACK(gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
    return GTK_WIDGET(self);
}

static GtkWidget *new_tile(const chooser *c, const json_t *variant)
{
    g_autofree char *title = ui_sentence(field_text(variant, "title"));
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 4));
    gtk_box_append(box, new_thumbnail(c, field_text(variant, "name")));
    gtk_box_append(box, g_object_new(GTK_TYPE_LABEL, "label", title, "wrap", true, "wrap-mode",
                                     PANGO_WRAP_WORD_CHAR, "max-width-chars", 1, "justify",
                                     GTK_JUSTIFY_CENTER, NULL));

    GtkWidget *tile = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", box, "has-frame", false, NULL);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(tile), "s", field_text(variant, "name"));
    gtk_actionable_set_action_name(GTK_ACTIONABLE(tile), "choose.variant");
    ui_name(tile, title);
    g_signal_connect_swapped(tile, "clicked", G_CALLBACK(gtk_popover_popdown), c->popover);
    return tile;
}

static void add_text(GtkBox *box, const char *text, const char *style)
{
    GtkWidget *label =
        g_object_new(GTK_TYPE_LABEL, "label", text, "wrap", true, "xalign", 0.0, NULL);
    gtk_widget_add_css_class(label, style);
    gtk_box_append(box, label);
}

static void add_group(chooser *c, GtkBox *box, const json_t *group, int columns)
{
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "halign", GTK_ALIGN_START, NULL);
    FOR_EACH(variant, i, group, "variants") {
        GtkWidget *tile = new_tile(c, variant);
        gtk_grid_attach(grid, tile, (int)i % columns, (int)i / columns, 1, 1);
        c->first = c->first ? c->first : tile;
    }
    add_text(box, field_text(group, "title"), "heading");
    gtk_box_append(box, GTK_WIDGET(grid));
}

static void fill(chooser *c)
{
    enum {
        TILE_WIDTH = 106, /* as in style.css */
        MARGINS = 24,
        MOST_COLUMNS = 5
    };
    GtkWidget *window = GTK_WIDGET(gtk_widget_get_root(GTK_WIDGET(c->popover)));
    int columns = CLAMP((gtk_widget_get_width(window) - MARGINS) / TILE_WIDTH, 2, MOST_COLUMNS);
    autojson *choices = client_ask(c->client, json_pack("{ss ss}", "action", "choices", "search",
                                                        gtk_editable_get_text(c->search)));
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 4));
    c->first = NULL;
    c->bare = *c->theme;
    c->bare.coordinates = false;
    FOR_EACH(group, i, choices, "groups")
        add_group(c, box, group, columns);
    if (!c->first)
        add_text(box, _("No variant matches."), "dim-label");

    gtk_scrolled_window_set_child(c->scroller, GTK_WIDGET(box));
    gtk_viewport_set_scroll_to_focus(GTK_VIEWPORT(gtk_scrolled_window_get_child(c->scroller)),
                                     true);
    gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(c->scroller), 0);
    gtk_widget_set_size_request(GTK_WIDGET(c->scroller), columns * TILE_WIDTH,
                                gtk_widget_get_height(window) * 2 / 3);
}

static void on_show(chooser *c)
{
    if (*gtk_editable_get_text(c->search))
        gtk_editable_set_text(c->search, "");
    else
        fill(c);
}

static void choose_first(const chooser *c)
{
    if (c->first)
        g_signal_emit_by_name(c->first, "clicked");
}

void chooser_attach(GtkMenuButton *button, client *c, const theme *t)
{
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 6));
    chooser *made = g_new(chooser, 1);
    *made = (chooser){
        g_object_new(GTK_TYPE_POPOVER, "child", box, NULL),
        g_object_new(GTK_TYPE_SEARCH_ENTRY, "placeholder-text", _("Search"), NULL),
        g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER, NULL),
        .client = c,
        .theme = t,
    };
    g_object_set_data_full(G_OBJECT(made->popover), "chooser", made, g_free);
    gtk_widget_add_css_class(GTK_WIDGET(made->popover), "chooser");
    ui_name(made->search, _("Search"));
    gtk_box_append(box, GTK_WIDGET(made->search));
    gtk_box_append(box, GTK_WIDGET(made->scroller));

    g_signal_connect_swapped(made->search, "changed", G_CALLBACK(fill), made);
    g_signal_connect_swapped(made->search, "activate", G_CALLBACK(choose_first), made);
    g_signal_connect_swapped(made->search, "stop-search", G_CALLBACK(gtk_popover_popdown),
                             made->popover);
    g_signal_connect_swapped(made->popover, "show", G_CALLBACK(on_show), made);
    gtk_menu_button_set_popover(button, GTK_WIDGET(made->popover));
}
