/* What the tools that read games have in common. */
#ifndef DAMA_TOOLS_RECORDS_INPUT_H
#define DAMA_TOOLS_RECORDS_INPUT_H

#include "tools/tool.h"

#include "shared/pdn/read.h"

/* Opens `path`, or standard input for "-", as --variant and --encoding say. NULL on failure. */
pdn_reader *input_open(const task *t, const char *path);
/* What to call it in messages, printable. */
dama_text input_name(const char *path);

/* The next game that --game allows. NULL after the last. */
const pdn_entry *input_next(const task *t, pdn_reader *reader, size_t *last_number);
/* Once that has given NULL: whether all that was wanted has been read. */
bool input_finish(const task *t, const pdn_reader *reader, const char *path, size_t last_number);

#endif
