/* Endgame tables: endings solved from a variant's own rules, and kept on disk. */
#ifndef DAMA_TABLEBASE_H
#define DAMA_TABLEBASE_H

#include <dama/game.h>

/* How a position ends with best play, for the side to move. */
typedef enum dama_verdict {
    DAMA_UNSOLVED,
    DAMA_WON,
    DAMA_DRAWN,
    DAMA_LOST
} dama_verdict;

/* One variant's tables, under both rule sets. Any number of threads may share it. */
typedef struct dama_tablebase dama_tablebase;

/* The tables are kept below `folder`, which need not exist, and is not touched until one is
 * wanted. Borrows `variant`. The caller releases the result with dama_tablebase_free(), once no
 * search is using it. Returns NULL if memory runs out. */
DAMA_API dama_tablebase *dama_tablebase_new(const dama_variant *variant, const char *folder);
/* Stops any building in the background. Accepts NULL. */
DAMA_API void dama_tablebase_free(dama_tablebase *tablebase);

/* Takes the oldest note that nobody has taken yet, such as why a table is being ignored. False if
 * there is none. Accepts a NULL tablebase. */
DAMA_API bool dama_tablebase_take_note(dama_tablebase *tablebase, dama_text *note);

#endif
