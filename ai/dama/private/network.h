/* A learned evaluation: the contents of a weights file that `dama train` made. */
#ifndef DAMA_PRIVATE_NETWORK_H
#define DAMA_PRIVATE_NETWORK_H

#include <dama/variant.h>

typedef struct dama_network dama_network;

/* The caller releases the result with dama_network_free(). It is only for `variant`, and any number
 * of threads may share it. Returns NULL, with a reason that starts with the path, if the file
 * cannot be read, is damaged, or was made for other rules. */
DAMA_PRIVATE dama_network *dama_network_load(const char *path, const dama_variant *variant,
                                             dama_error *err);
/* Accepts NULL. */
DAMA_PRIVATE void dama_network_free(dama_network *network);

DAMA_PRIVATE const char *dama_network_path(const dama_network *network);

#endif
