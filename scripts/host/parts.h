/* What a dama_setup is made of. No part sees this struct. Apart from the variants, their networks
 * and their tables, all that the parts point to is owned by the Lua state. */
#ifndef DAMA_HOST_PARTS_H
#define DAMA_HOST_PARTS_H

#include "config/bindings.h"
#include "config/colours.h"
#include "config/defaults.h"
#include "config/game_object.h"
#include "sandbox/sandbox.h"

struct dama_setup {
    sandbox box;
    loader loader;
    catalog variants;
    levels levels;
    defaults defaults;
    bindings bindings;
    palette palette;
    game_object game;
};

#endif
