/* How to play each variant: its help, with the diagrams drawn. */
#include "pages.h"

#include "gui/board/diagram.h"
#include "gui/ui.h"
#include "shared/text/i18n.h"
#include "shared/text/movetext.h"

#include <dama/private/turn.h>

typedef struct reader {
    const dama_setup *setup;
    const palette *palette;
    AdwComboRow *variant;
    AdwBin *text;
} reader;

static void add_text(GtkBox *box, const char *text, const char *style)
{
    GtkLabel *label = g_object_new(GTK_TYPE_LABEL, "wrap", true, "xalign", 0.0, NULL);
    ui_set_text(label, text);
    gtk_widget_add_css_class(GTK_WIDGET(label), style);
    gtk_box_append(box, GTK_WIDGET(label));
}

static void add_diagram(const reader *r, GtkBox *box, const dama_variant *variant,
                        const dama_passage *passage)
{
    scene s = { .bottom = variant->facts->bottom };
    if (!record_diagram(variant, passage, &s.position, &s.arrow))
        return;

    GuiDiagram *diagram = gui_diagram_new(r->palette, variant->topology);
    gui_diagram_show(diagram, &s);
    ui_name(diagram, passage->fen);
    gtk_widget_add_css_class(GTK_WIDGET(diagram), "diagram");
    gtk_box_append(box, GTK_WIDGET(diagram));
    if (s.arrow.length) {
        GtkWidget *caption = gtk_label_new(dama_route_write(variant, &s.arrow).text);
        gtk_widget_add_css_class(caption, "dim-label");
        gtk_box_append(box, caption);
    }
}

static void show_help(const reader *r)
{
    const dama_variant *variant =
        dama_setup_variant_at(r->setup, adw_combo_row_get_selected(r->variant));
    const dama_passage *passage = dama_variant_help(variant, i18n_language())->passages;
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 6));

    for (; passage->text || passage->fen; passage++) {
        if (passage->heading)
            add_text(box, passage->heading, "title-3");
        if (passage->text)
            add_text(box, passage->text, "body");
        add_diagram(r, box, variant, passage);
    }
    adw_bin_set_child(r->text, GTK_WIDGET(box));
}

void page_open_rules(window *w)
{
    const controller *c = window_controller(w);
    g_autoptr(GtkBuilder) builder = ui_load("rules");
    reader *r = ui_attach(ui_get(builder, "content"), sizeof *r);
    *r = (reader){ controller_setup(c), window_palette(w), ui_get(builder, "variant"),
                   ui_get(builder, "text") };

    unsigned current = 0;
    g_autoptr(GListModel) variants = page_list_variants(c, &current);
    adw_combo_row_set_model(r->variant, variants);
    adw_combo_row_set_selected(r->variant, current);
    show_help(r);
    g_signal_connect_swapped(r->variant, "notify::selected", G_CALLBACK(show_help), r);
    page_open(w, _("How to Play"), ui_get(builder, "content"), NULL);
    gtk_widget_grab_focus(ui_get(builder, "content")); /* so that the arrow keys scroll */
}
