/* What an engine asks of the handle. */
#ifndef DAMA_AI_TABLEBASE_TABLEBASE_H
#define DAMA_AI_TABLEBASE_TABLEBASE_H

#include "view.h"

/* Starts to build the smallest tables in the background if the game is near them, once for each
 * handle. True if the game has already reached them, and they are still being built. */
bool tablebase_is_coming(dama_tablebase *tablebase, const dama_game *game);

/* The tables that are there now. Every view must be given back. */
tablebase_view tablebase_borrow(dama_tablebase *tablebase, const dama_game *game);
void tablebase_give_back(dama_tablebase *tablebase, const tablebase_view *view);

#endif
