/* What can be told of a puzzle from its moves alone. */
#ifndef DAMA_TOOLS_PUZZLES_TRAITS_H
#define DAMA_TOOLS_PUZZLES_TRAITS_H

#include "shared/practice/puzzle.h"

/* Those that the solution shows, as in puzzle.themes. */
unsigned themes_of(const dama_variant *variant, const puzzle *p);

/* Equal for two puzzles with the same moves, whatever the solver's colour, the place on the board,
 * its left and right, and the pieces that only look on. */
uint64_t combination_of(const dama_variant *variant, const puzzle *p);

#endif
