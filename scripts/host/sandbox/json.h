/* dama.json(), which writes a Lua value as JSON. */
#ifndef DAMA_HOST_JSON_H
#define DAMA_HOST_JSON_H

#include "sandbox.h"

void json_open(lua_State *L);

#endif
