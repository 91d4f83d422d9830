#include "analysis_card.h"

#include "controller/verdicts.h"
#include "gui/ui.h"
#include "shared/text/i18n.h"
#include "shared/text/movetext.h"
#include "shared/text/words.h"

#include "support/text.h"

enum {
    LONGEST_LINE = 100, /* characters */
    SCORE_WIDTH = 5
};

typedef struct row {
    GtkWidget *button;
    GtkLabel *score, *moves;
} row;

struct analysis_card {
    const palette *palette;
    GtkWidget *holder, *bar;
    GtkLabel *verdict, *depth;
    row rows[ANALYSIS_LINES];
    double white; /* its share of the bar */
};

static void draw_bar(G_GNUC_UNUSED GtkDrawingArea *area, cairo_t *cr, int width, int height,
                     void *data)
{
    const analysis_card *card = data;
    const GdkRGBA *colours = palette_colours(card->palette);
    gdk_cairo_set_source_rgba(cr, &colours[COLOUR_BLACK_PIECE]);
    cairo_paint(cr);
    gdk_cairo_set_source_rgba(cr, &colours[COLOUR_WHITE_PIECE]);
    cairo_rectangle(cr, 0, 0, card->white * width, height);
    cairo_fill(cr);
    gdk_cairo_set_source_rgba(cr, &colours[COLOUR_SELECTION]);
    cairo_rectangle(cr, width / 2.0 - 1, 0, 2, height);
    cairo_fill(cr);
}

static row new_row(GtkBox *lines, size_t index)
{
    row r = {
        .score = g_object_new(GTK_TYPE_LABEL, "width-chars", SCORE_WIDTH, "xalign", 1.0, NULL),
        .moves =
            g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "xalign", 0.0, NULL),
    };
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 10);
    gtk_widget_add_css_class(GTK_WIDGET(r.score), "score");
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(r.score));
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(r.moves));
    r.button = g_object_new(GTK_TYPE_BUTTON, "child", box, "has-frame", false, "focus-on-click",
                            false, "action-name", "win.try-line", NULL);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(r.button), "t", (guint64)index);
    gtk_box_append(lines, r.button);
    return r;
}

analysis_card *analysis_card_new(AdwBin *holder, const palette *colours)
{
    g_autoptr(GtkBuilder) builder = ui_load("analysis");
    analysis_card *card = ui_attach(holder, sizeof *card);
    *card = (analysis_card){
        .palette = colours,
        .holder = GTK_WIDGET(holder),
        .bar = ui_get(builder, "bar"),
        .verdict = ui_get(builder, "verdict"),
        .depth = ui_get(builder, "depth"),
        .white = 0.5,
    };
    for (size_t i = 0; i < ANALYSIS_LINES; i++)
        card->rows[i] = new_row(ui_get(builder, "lines"), i);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(card->bar), draw_bar, card, NULL);
    palette_watch(card->bar);
    adw_bin_set_child(holder, ui_get(builder, "root"));
    return card;
}

/* A row with no line stays, empty, so that the card keeps its size. */
static void show_row(const row *r, const dama_game *game, const dama_line *line)
{
    dama_text score = { "" }, moves = { "" };
    if (line) {
        score = verdict_on_line(line, dama_game_turn(game)->position.turn);
        moves = record_write_line(game, dama_game_ply(game), line->moves, (size_t)line->length,
                                  LONGEST_LINE);
    }
    gtk_label_set_text(r->score, score.text);
    gtk_label_set_text(r->moves, moves.text);
    gtk_widget_set_can_target(r->button, line != NULL);
    gtk_widget_set_tooltip_text(r->button, moves.text);
    ui_name(r->button, line ? text_of(_("Try %s (%s)"), moves.text, score.text).text : "");
}

/* Until there is a new figure the bar keeps the old, or it would jump with every move. */
static void show_standing(analysis_card *card, const dama_game *game, const analysis *found)
{
    dama_result result = dama_game_outcome(game).result;
    dama_side mover = dama_game_turn(game)->position.turn;
    dama_text verdict = text_of("%s", _("Analysing…"));

    if (found->count) {
        card->white = white_share(found->lines[0].score, mover);
        verdict = verdict_on_position(found->lines, mover);
    } else if (result != DAMA_ONGOING) {
        card->white = result == DAMA_DRAW ? 0.5 : result == DAMA_WHITE_WINS;
        verdict = text_of("%s", words_for_result(result));
    }
    gtk_label_set_text(card->verdict, verdict.text);
    ui_set_text(card->depth,
                found->count ? text_of(_("Depth %d"), found->lines[0].depth).text : "");
    ui_set_class(GTK_WIDGET(card->depth), "accent", found->running);
    gtk_widget_queue_draw(card->bar);
}

void analysis_card_show(analysis_card *card, const controller *c)
{
    const analysis *found = controller_analysis(c);
    gtk_widget_set_visible(card->holder, found != NULL);
    if (!found)
        return;
    show_standing(card, controller_game(c), found);
    for (size_t i = 0; i < ANALYSIS_LINES; i++)
        show_row(&card->rows[i], controller_game(c), i < found->count ? &found->lines[i] : NULL);
}
