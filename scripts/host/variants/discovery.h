/* Loading the variants that lie in folders. */
#ifndef DAMA_HOST_DISCOVERY_H
#define DAMA_HOST_DISCOVERY_H

#include "catalog.h"

/* A file that fails is skipped with a note. What is declared afterwards comes before them all. */
void discover_variants(lua_State *L, catalog *variants);

#endif
