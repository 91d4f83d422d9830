/* Making a variant at run time. */
#ifndef DAMA_PRIVATE_VARIANT_H
#define DAMA_PRIVATE_VARIANT_H

#include <dama/variant.h>

/* Fills `topology`, or says why the board cannot be used. */
DAMA_PRIVATE bool dama_topology_build(dama_topology *topology, const dama_facts *facts,
                                      dama_error *err);

/* As dama_variant_load(). The descriptor is copied, but what it points to is borrowed. */
DAMA_PRIVATE dama_variant *dama_variant_new(const dama_variant *descriptor, dama_error *err);

/* False, with the reason, once the variant has had a fault. */
static inline bool dama_variant_is_sound(const dama_variant *variant, dama_error *err)
{
    const char *fault = variant->failure ? variant->failure(variant) : NULL;
    return !fault || dama_fail(err, "%s", fault);
}

#endif
