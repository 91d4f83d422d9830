#include "cards.h"

#include "controller/filing.h"
#include "controller/study.h"
#include "gui/ui.h"

#include <stdlib.h>

void cards_init(cards *all, GtkBuilder *builder, const controller *c, const palette *colours)
{
    *all = (cards){
        .analysis = analysis_card_new(ui_get(builder, "analysis"), colours),
        .review = review_card_new(ui_get(builder, "review"), c, colours),
        .players = ui_get(builder, "players"),
        .comment_card = ui_get(builder, "comment_card"),
        .comment = ui_get(builder, "comment"),
    };
}

void cards_show(const cards *all, const controller *c)
{
    bool reviewing = review_card_show(all->review, c);
    char *comment = controller_comment(c);

    analysis_card_show(all->analysis, c);
    gtk_widget_set_visible(all->players, !reviewing && !controller_analysis(c));
    gtk_widget_set_visible(all->comment_card, !reviewing && controller_has_comments(c));
    gtk_label_set_text(all->comment, comment ? comment : "");
    free(comment);
}
