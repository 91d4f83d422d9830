/* The variants that are loaded: adding to them, and looking them up. */
#ifndef DAMA_HOST_CATALOG_H
#define DAMA_HOST_CATALOG_H

#include "sandbox/fields.h"

#include <dama/variant.h>

enum {
    MAX_VARIANTS = 256
};

typedef struct variant_entry {
    dama_variant *variant;
    const char *path;
    const struct variant_entry *base; /* NULL for a module */
    uint64_t digest;                  /* of its file and its base's: another may play differently */
    int hooks;                   /* a reference to the list of its hooks in Lua; 0 for a module */
    struct copies *copies;       /* of those, if it has any */
    int priority;                /* of two with one name, the higher is used */
    struct variant_entry *older; /* links all that were made: one not in use may be a base */
} variant_entry;

/* Starts as { 0 }. */
typedef struct catalog {
    const variant_entry *entries[MAX_VARIANTS]; /* those in use, in order of name */
    size_t count;
    variant_entry *newest;
    int priority;      /* for the variants that come next */
    bool lacks_a_base; /* why the last declaration failed */
} catalog;

/* An entry whose variant, once set, is freed with the catalog. It is not in use until published.
 * Borrows `path`. */
variant_entry *catalog_new_entry(lua_State *L, catalog *variants, const char *path);
void catalog_publish(lua_State *L, catalog *variants, const variant_entry *entry);
/* Call it before closing the Lua state, which holds the entries. */
void catalog_free(catalog *variants);

/* Gives scripts dama.variant(). */
void declare_open(lua_State *L, catalog *variants);
/* Loads those that lie in folders. A file that fails is skipped with a note. What is declared
 * afterwards comes before them all. */
void discover_variants(lua_State *L, catalog *variants);

/* By name or alias, in any letter case, or NULL. */
const variant_entry *catalog_find(const catalog *variants, const char *name);
/* Its place in `entries`, or `count`. */
size_t catalog_index(const catalog *variants, const dama_variant *variant);
/* A name or alias that is near `name`, or NULL. */
const char *catalog_nearest(const catalog *variants, const char *name);

#endif
