#include "review_card.h"

#include "graph.h"

#include "controller/verdicts.h"
#include "gui/ui.h"
#include "shared/text/i18n.h"
#include "shared/text/movetext.h"
#include "shared/text/words.h"

#include "support/text.h"

enum {
    LONGEST_LINE = 32 /* characters */
};

struct review_card {
    GtkWidget *holder, *graph;
    GtkStack *stages;
    GtkProgressBar *progress;
    GtkLabel *title, *detail;
};

review_card *review_card_new(AdwBin *holder, const controller *c, const palette *colours)
{
    g_autoptr(GtkBuilder) builder = ui_load("review");
    review_card *card = ui_attach(holder, sizeof *card);
    *card = (review_card){
        .holder = GTK_WIDGET(holder),
        .graph = ui_get(builder, "graph"),
        .stages = ui_get(builder, "stages"),
        .progress = ui_get(builder, "progress"),
        .title = ui_get(builder, "title"),
        .detail = ui_get(builder, "detail"),
    };
    graph_attach(GTK_DRAWING_AREA(card->graph), c, colours);
    adw_bin_set_child(holder, ui_get(builder, "root"));
    return card;
}

static void say(const review_card *card, const char *title, const char *detail)
{
    gtk_label_set_text(card->title, title);
    gtk_label_set_text(card->detail, detail);
}

static void show_totals(const review_card *card, const review *r)
{
    say(card, _("Review"),
        text_of("%s: %s\n%s: %s", words_for_side(DAMA_WHITE), verdict_on_player(r, DAMA_WHITE).text,
                words_for_side(DAMA_BLACK), verdict_on_player(r, DAMA_BLACK).text)
            .text);
}

static void show_move(const review_card *card, const controller *c, size_t ply)
{
    const dama_game *game = controller_reviewed_game(c);
    const review_move *move = &controller_review(c)->moves[ply - 1];
    const review_line *line = move->missed.line.length ? &move->missed.line : &move->better;
    dama_text detail = review_translated(move);

    if (line->length)
        text_add(
            &detail, "\n%s %s", move->missed.line.length ? _("Missed:") : _("Better:"),
            record_write_line(game, ply - 1, line->moves, (size_t)line->length, LONGEST_LINE).text);
    say(card, verdict_heading(controller_review(c), game, ply).text, detail.text);
}

static void show_retry(const review_card *card, const controller *c, size_t ply)
{
    dama_text judgement = controller_judgement(c);
    dama_text task =
        text_of(_("Find a better move than %s"),
                verdict_heading(controller_review(c), controller_reviewed_game(c), ply).text);
    say(card, _("Try again"), judgement.text[0] ? judgement.text : task.text);
}

static void show_review(const review_card *card, const controller *c, const review *r)
{
    size_t ply = controller_reviewed_ply(c);
    if (controller_is_retrying(c))
        show_retry(card, c, ply);
    else if (ply > 0 && review_is_notable(&r->moves[ply - 1]))
        show_move(card, c, ply);
    else
        show_totals(card, r);
    gtk_widget_queue_draw(card->graph);
}

bool review_card_show(const review_card *card, const controller *c)
{
    const review *r = controller_review(c);
    int percent = controller_review_progress(c);
    gtk_widget_set_visible(card->holder, r || percent >= 0);
    gtk_stack_set_visible_child_name(card->stages, r ? "ready" : "working");
    gtk_progress_bar_set_fraction(card->progress, MAX(0, percent) / 100.0);
    if (r)
        show_review(card, c, r);
    else
        say(card, _("Review"), _("Looking at every move…"));
    return r || percent >= 0;
}
