/* Making a tree of a game that has been replayed. */
#ifndef DAMA_PDN_BUILD_H
#define DAMA_PDN_BUILD_H

#include "replay.h"

#include "shared/tree/tree.h"

#include <dama/private/setup.h>

/* A tree with the game's tags and no moves, which the caller frees. */
game_tree *build_header(const scan *game, const naming *n, const dama_position *start,
                        const dama_setup *setup);
/* Adds the main line up to any fault, with its notes and variations. It uses `r` for those, so what
 * `r` knew of the main line is lost. */
void build_moves(game_tree *tree, replay *r);

#endif
