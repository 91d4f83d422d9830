/* The generator for rules that are only known at run time, in its two widths. */
#ifndef DAMA_KIT_RUNTIME_H
#define DAMA_KIT_RUNTIME_H

#include <dama/variant.h>

/* Only their functions are filled in. */
extern const dama_variant kit_narrow_functions, kit_wide_functions;

#endif
