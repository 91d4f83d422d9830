/* The generator for rules that are only known at run time. It is compiled once for each family in
 * bind.c, with FAMILY, WIDE and DIRECTIONS defined by the build. */
#include <dama/kit/generator.h>

DAMA_INLINE kit_view kit_view_of(const dama_variant *variant)
{
    static const dama_hooks no_hooks = { 0 };
    const unsigned directions = DIRECTIONS;
    const bool plain = directions != DAMA_ANY_DIRECTION;
    const dama_hooks *hooks = plain ? &no_hooks : &variant->rules->hooks;
    return (
        kit_view){ variant->rules, { variant->topology, .wide = WIDE }, hooks, directions, plain };
}

const dama_variant FAMILY = { KIT_FUNCTIONS };
