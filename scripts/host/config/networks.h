/* The weights files of one variant. Several levels usually share a file, which is read once. */
#ifndef DAMA_HOST_NETWORKS_H
#define DAMA_HOST_NETWORKS_H

#include "variants/catalog.h"

#include <dama/private/network.h>

/* A list, which starts as NULL. */
typedef struct weights_file {
    struct weights_file *next;
    const char *path;
    dama_network *network;
    const char *problem; /* why there is none */
    bool noted;
} weights_file;

/* Borrows `path`. */
weights_file *networks_load(lua_State *L, weights_file **list, const dama_variant *variant,
                            const char *path);
/* The user's own, or else the one beside the variant's file, or NULL. Nobody asked for these by
 * name, so one that is no good is passed over with a note. */
const dama_network *networks_usual(lua_State *L, weights_file **list, const variant_entry *entry);
void networks_free(weights_file *list);

#endif
