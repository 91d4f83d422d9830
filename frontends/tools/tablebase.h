/* What the tools say of a position that the endgame tables solve. */
#ifndef DAMA_TOOLS_TABLEBASE_H
#define DAMA_TOOLS_TABLEBASE_H

#include <dama/engine.h>

/* "won" for people, and "win" in JSON. */
const char *verdict_word(dama_verdict verdict);
const char *verdict_name(dama_verdict verdict);

#endif
