/* The variants that a chooser shows first. */
#ifndef DAMA_PRIVATE_FEATURED_H
#define DAMA_PRIVATE_FEATURED_H

#include <dama/setup.h>

/* Its place, from 0, in the list that dama.defaults() gave, or -1 if it is not there. */
DAMA_PRIVATE int dama_setup_featured(const dama_setup *setup, const dama_variant *variant);

#endif
