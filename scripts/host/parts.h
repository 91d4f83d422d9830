/* What a dama_setup is made of. No part sees this struct. Apart from the variants, their networks
 * and their tables, all that the parts point to is owned by the Lua state. */
#ifndef DAMA_HOST_PARTS_H
#define DAMA_HOST_PARTS_H

#include "config/game_object.h"
#include "config/preferences.h"

struct dama_setup {
    sandbox box; /* first, so that each converts to the other */
    catalog variants;
    levels levels;
    preferences chosen;
    game_object game;
    script_run waiting; /* the session's binding or hook, while it waits for a search */
};

#endif
