/* One ending's table as a file, which docs/endgames.md describes. */
#ifndef DAMA_AI_TABLEBASE_TABLE_FILE_H
#define DAMA_AI_TABLEBASE_TABLE_FILE_H

#include "rules.h"

#include <dama/private/parallel.h>

/* Any number of threads may read one. */
typedef struct table_file table_file;

/* Reads and checks the whole file, and from then on adds what it takes up to the set's memory. NULL
 * unless it is sound, has the rules' fingerprint and this ending, and was verified under this very
 * source of the variant. If only the last is wanting, it is `stale`, and there is no error. */
table_file *table_file_open(const char *path, table_set *set, ending e, bool *stale,
                            dama_error *err);
/* Accepts NULL. */
void table_file_close(table_file *table);

/* For a position of its ending. Leaves `value` alone if the position has no index. False if its
 * block cannot be decompressed, as when memory runs out. */
bool table_file_value(table_file *table, const dama_position *position, int *value);

/* These two take a value for each index. This one is for a table that is to be verified, and
 * leaves alone whatever it cannot read. */
void table_file_unpack(const char *path, const table_rules *rules, ending e, int8_t *values);
/* Records the table as verified, and gives the file's size. */
bool table_file_write(const char *path, const table_rules *rules, ending e, const int8_t *values,
                      const dama_threads *threads, uint64_t *size, dama_error *err);

#endif
