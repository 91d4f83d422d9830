/* What the `hub` command lists and `set-param` changes. */
#ifndef DAMA_HUB_PARAMETERS_H
#define DAMA_HUB_PARAMETERS_H

#include "native/protocols/timed_search.h"

#include <stdio.h>

typedef struct hub_parameters {
    const dama_setup *setup;
    const dama_variant *variant;
    dama_rule_set rule_set;
    strength strength;
} hub_parameters;

/* Writes a `param` line for each. */
void parameters_declare(const hub_parameters *p, FILE *out);
/* Ignores a name that it does not know. On failure changes nothing, and says why. */
bool parameters_set(hub_parameters *p, const char *name, const char *value, dama_error *err);

#endif
