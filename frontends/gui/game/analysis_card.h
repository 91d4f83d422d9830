/* The evaluation bar, and the best lines as buttons that try them. */
#ifndef DAMA_GUI_ANALYSIS_CARD_H
#define DAMA_GUI_ANALYSIS_CARD_H

#include "controller/controller.h"
#include "gui/board/palette.h"

typedef struct analysis_card analysis_card;

/* Fills `holder`, which owns the result. Borrows `colours`. */
analysis_card *analysis_card_new(AdwBin *holder, const palette *colours);

/* Hides the holder while analysis is off. */
void analysis_card_show(analysis_card *card, const controller *c);

#endif
