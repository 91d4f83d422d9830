/* One ending's table as a file, which docs/endgames.md describes. */
#ifndef DAMA_AI_TABLEBASE_STORED_H
#define DAMA_AI_TABLEBASE_STORED_H

#include "crew.h"
#include "rules.h"

#include <stdatomic.h>

/* Any number of threads may read one. */
typedef struct stored stored;

/* Reads and checks the whole file, and from then on adds to `memory` what the table takes up.
 * NULL unless it is sound and is for these rules and this ending. */
stored *stored_open(const char *path, const table_rules *rules, ending e, _Atomic uint64_t *memory,
                    dama_error *err);
/* Accepts NULL. */
void stored_close(stored *table);

/* For a position of its ending. WORTH_UNKNOWN if it holds none such, or memory runs out. */
int stored_worth(stored *table, const dama_position *position);

/* Writes the worths, one for each index, and gives the file's size. */
bool stored_write(const char *path, const table_rules *rules, ending e, const int8_t *worths,
                  const crew *c, uint64_t *size, dama_error *err);

#endif
