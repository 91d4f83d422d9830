/* A player's strip: who plays the side, whether it is their turn, their captures and clock. */
#ifndef DAMA_GUI_STRIP_H
#define DAMA_GUI_STRIP_H

#include "controller/controller.h"
#include "gui/board/palette.h"

typedef struct strip strip;

/* Fills `holder`, which owns the result. Borrows `colours`. */
strip *strip_new(AdwBin *holder, const palette *colours);

void strip_show(strip *s, const controller *c, dama_side side);

#endif
