/* What the tools that use endgame tables have in common. */
#ifndef DAMA_TOOLS_TABLES_H
#define DAMA_TOOLS_TABLES_H

#include "tools/tool.h"

/* "won" for people, and "win" in JSON. */
const char *verdict_word(dama_verdict verdict);
const char *verdict_name(dama_verdict verdict);

/* dama tablebase build */
bool run_table_build(const task *t, dama_tablebase *tablebase);

#endif
