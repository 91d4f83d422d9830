/* Making a tree of a game that has been replayed. */
#ifndef DAMA_PDN_BUILD_H
#define DAMA_PDN_BUILD_H

#include "replay.h"

#include "shared/tree/tree.h"

#include <dama/private/setup.h>

/* The tags, and the moves up to any fault. It uses `r` for the variations, so what `r` knew of the
 * main line is lost. The caller frees the result. */
game_tree *build_tree(replay *r, const dama_setup *setup);
/* With the tags alone, for a game that cannot be replayed. */
game_tree *build_tags_only(const scan *game, const dama_variant *variant, const dama_setup *setup);

#endif
