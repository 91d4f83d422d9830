/* One ending's table as a file, which docs/endgames.md describes. */
#ifndef DAMA_AI_TABLEBASE_TABLE_FILE_H
#define DAMA_AI_TABLEBASE_TABLE_FILE_H

#include "rules.h"

#include <dama/private/parallel.h>

/* Any number of threads may read one. */
typedef struct table_file table_file;

/* Reads and checks the whole file. NULL unless it is sound, and has the rules' fingerprint and this
 * ending. */
table_file *table_file_open(const char *path, const table_rules *rules, ending e, dama_error *err);
/* Accepts NULL. */
void table_file_close(table_file *table);

/* Whether it was verified under this very source of the variant. If not, it may be wrong. */
bool table_file_is_verified(const table_file *table, const table_rules *rules);

/* From now on, adds to `memory` the bytes that the table takes up. */
void table_file_charge(table_file *table, _Atomic uint64_t *memory);
/* For a position of its ending, once the table is charged to something. Leaves `value` alone if the
 * position has no index. False if its block cannot be decompressed, as when memory runs out. */
bool table_file_value(table_file *table, const dama_position *position, int *value);

/* These two take a value for each index. This one may leave a bad block's values wrong. */
void table_file_unpack(const table_file *table, int8_t *values);
/* Records the table as verified, and gives the file's size. */
bool table_file_write(const char *path, const table_rules *rules, ending e, const int8_t *values,
                      const dama_threads *threads, uint64_t *size, dama_error *err);

#endif
