/* How a game ended, as the tags Result, Termination and TerminationReason tell it. */
#ifndef DAMA_PDN_RESULT_H
#define DAMA_PDN_RESULT_H

#include "lex.h"

#include "shared/tree/tree.h"

/* The result in the variant's style, or "*" while the game goes on. */
const char *pdn_result(const dama_variant *variant, dama_result result);

/* Sets the outcome of a tree that has all its moves and tags, and removes the tags that say no more
 * than it does. The Result tag comes first, then what ended the moves, then a win on the board. */
void pdn_result_read(game_tree *tree, written_result ending, dama_outcome on_board);

/* Adds the tags that tell the outcome. They stand for the tree's own Result and Termination. */
void pdn_result_write(const game_tree *tree, tags *out);

#endif
