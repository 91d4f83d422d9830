/* Measuring how hard a puzzle is, by setting it to the levels 1 to 20. */
#ifndef DAMA_TOOLS_PUZZLES_DIFFICULTY_H
#define DAMA_TOOLS_PUZZLES_DIFFICULTY_H

#include "shared/practice/puzzle.h"

typedef struct panel {
    const dama_variant *variant;
    dama_engine *engines[PUZZLE_HARDEST]; /* by level, from 1 */
} panel;

/* Fails if a level is missing. Release with panel_free() either way. */
bool panel_open(panel *p, const dama_setup *setup, const dama_variant *variant, dama_error *err);
void panel_free(panel *p);

/* One more than the number of levels that fail it, and the same every time. */
int panel_rate(const panel *p, dama_rule_set rule_set, const puzzle *set);

#endif
