/* A level's `choose` function, as the chooser that an engine calls. */
#ifndef DAMA_HOST_CHOOSER_H
#define DAMA_HOST_CHOOSER_H

#include "config/levels.h"

/* Gives one to each level that has a function. */
void choosers_attach(lua_State *L, levels *all);

#endif
