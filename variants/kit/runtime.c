/* The generator for rules that are only known at run time. It is compiled once for each family in
 * bind.c, with FAMILY, WIDE and DIRECTIONS defined by the build. */
#include <dama/kit/generator.h>

DAMA_INLINE kit_view kit_view_of(const dama_variant *variant)
{
    static const dama_hooks no_hooks = { 0 };
    const unsigned directions = DIRECTIONS;
    const dama_hooks *hooks = directions == DAMA_ANY_DIRECTION ? &variant->rules->hooks : &no_hooks;
    return (kit_view){ variant->rules, { variant->topology, .wide = WIDE }, hooks, directions };
}

const dama_variant FAMILY = { KIT_FUNCTIONS };
