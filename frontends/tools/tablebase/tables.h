/* What the tools that use endgame tables have in common. */
#ifndef DAMA_TOOLS_TABLES_H
#define DAMA_TOOLS_TABLES_H

#include "tools/tool.h"

/* --rules, or else the user's default. */
dama_rule_set task_rule_set(const task *t);

/* "won" for people, and "win" in JSON. */
const char *verdict_word(dama_verdict verdict);
const char *verdict_name(dama_verdict verdict);

/* dama tablebase build */
bool run_table_build(const task *t, dama_tablebase *tablebase);

#endif
