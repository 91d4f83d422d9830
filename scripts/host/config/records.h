/* The games of `dama script`: dama.game(), dama.games(), and the methods for their records. */
#ifndef DAMA_HOST_RECORDS_H
#define DAMA_HOST_RECORDS_H

#include "game_object.h"

/* After game_object_open(). */
void records_open(lua_State *L, game_object *object);

#endif
