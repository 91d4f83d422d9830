/* The review: its graph, what it says of the move in view, and what can be done about that. */
#ifndef DAMA_GUI_REVIEW_CARD_H
#define DAMA_GUI_REVIEW_CARD_H

#include "controller/controller.h"
#include "gui/board/palette.h"

typedef struct review_card review_card;

/* Fills `holder`, which owns the result. Borrows the rest. */
review_card *review_card_new(AdwBin *holder, const controller *c, const palette *colours);

/* Hides the holder while there is no review. Returns whether there is one. */
bool review_card_show(const review_card *card, const controller *c);

#endif
