/* dama.level(), dama.term(), dama.weights() and dama.search(), and working out each level for each
 * variant when it is first asked for. */
#ifndef DAMA_HOST_LEVELS_H
#define DAMA_HOST_LEVELS_H

#include "assets.h"
#include "settings.h"

#include <pthread.h>

enum {
    MAX_LEVELS = 160
};

/* What scripts have said about a level. */
typedef struct level_definition {
    const char *name, *description, *source, *base, *base_source;
    bool hidden;
    double rating;
    layers layers;
    const struct level_definition *based_on; /* these two are set once the scripts have run */
    const struct dama_chooser *chooser;
} level_definition;

typedef struct resolved_level {
    dama_level level; /* first, so that each converts to the other */
    const char *source;
    settings settings;
    dama_error problem; /* why it cannot play this variant, or empty */
} resolved_level;

/* Starts as { 0 }. */
typedef struct levels {
    const catalog *variants;
    terms terms;
    layers common; /* what every level starts from */
    level_definition *defined[MAX_LEVELS];
    size_t count;
    pthread_mutex_t *lock; /* for what follows, but for the tables */
    struct variant_levels {
        resolved_level *resolved; /* in the order of `defined`; uninitialised until their stage */
        uint8_t stages[MAX_LEVELS];
        const variant_terms *terms;
        assets files;
        dama_tablebase *tablebase;
    } * by_variant; /* in the catalog's order */
} levels;

/* Gives scripts the functions. Borrows `variants`. */
void levels_open(lua_State *L, levels *all, const catalog *variants);
/* Once the catalog and the definitions are complete. It does all that needs Lua, or can find fault
 * with a script, and leaves the rest until it is wanted. */
void levels_check(lua_State *L, levels *all);
/* Lays the level over its bases and what all levels have in common. A NULL `entry` leaves out what
 * is for particular variants. */
void levels_gather(const levels *all, const level_definition *level, const variant_entry *entry,
                   settings *result);
/* Call it before the catalog is freed. */
void levels_free(levels *all);

/* The rest may be called from any thread. */

/* NULL beyond the last. */
const dama_level *levels_at(const levels *all, const dama_variant *variant, size_t index);
/* By name, in any letter case; the first for NULL. On failure returns NULL and says why. */
const dama_level *levels_find(const levels *all, const dama_variant *variant, const char *name,
                              dama_error *err);
/* Whether a level has that name, as levels_find() takes it. */
bool levels_have(const levels *all, const char *name, dama_error *err);
/* NULL if the variant has none. */
const dama_book *levels_book(const levels *all, const dama_variant *variant);

#endif
