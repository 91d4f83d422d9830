/* What is remembered from one run to the next, in $XDG_STATE_HOME/dama/gui.ini. */
#ifndef DAMA_GUI_MEMORY_H
#define DAMA_GUI_MEMORY_H

#include "controller/choices.h"
#include "native/frontend.h"

typedef struct appearance {
    int width, height;
    bool maximized, coordinates;
} appearance;

/* Fails only if the flags name something that does not exist. */
bool memory_recall(const launch *l, choices *chosen, appearance *look, dama_error *err);
void memory_keep(const choices *chosen, const appearance *look);

#endif
