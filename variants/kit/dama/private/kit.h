/* Playing by a table of rules that is made at run time. */
#ifndef DAMA_PRIVATE_KIT_H
#define DAMA_PRIVATE_KIT_H

#include <dama/kit.h>
#include <dama/private/variant.h>

/* Makes `descriptor` play by `rules`, which it borrows, leaving alone its identity, its word and
 * any outcome and advance functions of its own. Pass the result to dama_variant_new(). */
DAMA_PRIVATE void dama_kit_bind(dama_variant *descriptor, const dama_rules *rules);

#endif
