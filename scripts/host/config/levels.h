/* dama.level(), dama.term(), dama.weights() and dama.search(), and working out each level for each
 * variant once all scripts have had their say. */
#ifndef DAMA_HOST_LEVELS_H
#define DAMA_HOST_LEVELS_H

#include "settings.h"

enum {
    MAX_LEVELS = 160
};

/* What scripts have said about a level. */
typedef struct level_definition {
    const char *name, *description, *source, *base, *base_source;
    bool hidden;
    double rating;
    layers layers;
} level_definition;

typedef struct resolved_level {
    dama_level level; /* first, so that each converts to the other */
    const char *source;
    settings settings;
    const char *problem; /* why it cannot play this variant, or NULL */
} resolved_level;

/* Starts as { 0 }. */
typedef struct levels {
    const catalog *variants;
    terms terms;
    layers common; /* what every level starts from */
    level_definition *defined[MAX_LEVELS];
    size_t count;
    struct variant_levels {
        resolved_level *resolved; /* in the order of `defined` */
        const variant_terms *terms;
        struct weights_file *networks;
        dama_book *book;
        dama_tablebase *tablebase;
    } by_variant[MAX_VARIANTS]; /* in the catalog's order */
} levels;

/* Gives scripts the functions. Borrows `variants`. */
void levels_open(lua_State *L, levels *all, const catalog *variants);
/* Once the catalog and the definitions are complete. */
void levels_resolve(lua_State *L, levels *all);
/* Call it before the catalog is freed. */
void levels_free(levels *all);

/* NULL beyond the last. */
const dama_level *levels_at(const levels *all, const dama_variant *variant, size_t index);
/* By name, in any letter case; the first for NULL. On failure returns NULL and says why. */
const dama_level *levels_find(const levels *all, const dama_variant *variant, const char *name,
                              dama_error *err);

#endif
