/* The generator for rules that are only known at run time, in its families. */
#ifndef DAMA_KIT_RUNTIME_H
#define DAMA_KIT_RUNTIME_H

#include <dama/variant.h>

/* Only their functions are filled in. The first two serve any rules. */
extern const dama_variant kit_narrow_functions, kit_wide_functions;
/* These are quicker, for narrow boards with no hooks and only four directions in use. */
extern const dama_variant kit_diagonal_functions, kit_straight_functions;

#endif
