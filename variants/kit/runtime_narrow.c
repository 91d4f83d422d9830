#include "runtime.h"

#include <dama/kit/generator.h>

DAMA_INLINE kit_view kit_view_of(const dama_variant *variant)
{
    return (kit_view){ variant->rules, { variant->topology, .wide = false } };
}

const dama_variant kit_narrow_functions = { KIT_FUNCTIONS };
