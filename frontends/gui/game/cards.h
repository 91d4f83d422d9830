/* The cards that come and go beside the moves: review, analysis, and the file's comments. */
#ifndef DAMA_GUI_CARDS_H
#define DAMA_GUI_CARDS_H

#include "analysis_card.h"
#include "review_card.h"

typedef struct cards {
    analysis_card *analysis;
    review_card *review;
    GtkWidget *players, *comment_card;
    GtkLabel *comment;
} cards;

void cards_init(cards *all, GtkBuilder *builder, const controller *c, const palette *colours);
/* The choice of opponent and the comments make way for the others. */
void cards_show(const cards *all, const controller *c);

#endif
