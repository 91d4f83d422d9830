/* The variants as a chooser shows them: in groups, which follow from their rules. */
#ifndef DAMA_SESSION_GROUPS_H
#define DAMA_SESSION_GROUPS_H

#include "shared/collection/collection.h"

#include <dama/setup.h>

/* In the player's language. */
const char *group_title(const dama_setup *setup, const dama_variant *variant);

/* A list of groups, each with its `title` and `variants`, which the caller releases. It has only
 * the variants that have each of `words` in a name, a title, their size or their group's title. */
json_t *groups_view(const dama_setup *setup, const char *words, case_folder *fold);

#endif
