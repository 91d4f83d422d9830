/* Playing by a table of rules that is made at run time. */
#ifndef DAMA_PRIVATE_KIT_H
#define DAMA_PRIVATE_KIT_H

#include <dama/kit.h>
#include <dama/private/variant.h>

/* Makes `descriptor` play by `rules`, which it borrows. The functions that generate moves become
 * the kit's, and so does any other that it lacks. Pass the result to dama_variant_new(). */
DAMA_PRIVATE void dama_kit_bind(dama_variant *descriptor, const dama_rules *rules);

/* Gives it the word and the functions of DAMA_REMOVE_TO_STACK, which serve for diagonal jumps by
 * short kings on up to 7x7. */
DAMA_PRIVATE void dama_kit_bind_stacks(dama_variant *descriptor);

/* The name of a function that dama_kit_bind() would replace and that is not the kit's, or NULL.
 * `variant` is loaded, and built on the kit. */
DAMA_PRIVATE const char *dama_kit_replaced(const dama_variant *variant);

#endif
