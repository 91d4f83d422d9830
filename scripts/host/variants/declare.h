/* dama.variant(). */
#ifndef DAMA_HOST_DECLARE_H
#define DAMA_HOST_DECLARE_H

#include "catalog.h"

/* Gives scripts the function, which adds to `variants`. */
void declare_open(lua_State *L, catalog *variants);

#endif
