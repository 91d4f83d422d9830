/* Which moves were played from a position, and how those games ended. */
#ifndef DAMA_COLLECTION_STATISTICS_H
#define DAMA_COLLECTION_STATISTICS_H

#include "collection.h"

/* An object with the `count` of games that reach the position, and how many of them ended in
 * `white`, `draw` and `black`; and `moves`, with the same for each `move`, the commonest first.
 * It has the first `shown` of those `games`, and whether there are `more`.
 * A game that comes back to the position counts once, for the first time. */
json_t *collection_statistics(const collection *c, const dama_turn *turn, size_t shown);

#endif
