/* What scripts set for a level or for all levels, and laying that over one another. */
#ifndef DAMA_HOST_SETTINGS_H
#define DAMA_HOST_SETTINGS_H

#include "terms.h"

enum {
    SQUARES_TERM =
        DAMA_WEIGHTS /* the per-square function is one more weight: a registry reference */
};

enum {
    SET_DEPTH,
    SET_NODES,
    SET_TIME,
    SET_NOISE,
    SET_RANDOM,
    SET_BOOK,
    SET_TABLES,
    SET_PAUSE,
    SET_CHOOSE, /* a registry reference too */
    SET_LINES,
    SET_HASH,
    SET_THREADS,
    SET_MARGINS,
    SET_WEIGHTS = SET_MARGINS + DAMA_MARGINS,
    SETTINGS = SET_WEIGHTS + 2 * (SQUARES_TERM + 1)
};

#define SET_WEIGHT(owner, term) (SET_WEIGHTS + (int)(owner) * (SQUARES_TERM + 1) + (term))

typedef struct settings {
    double values[SETTINGS];
    const char *sources[SETTINGS]; /* the line that set each value, or NULL if none has */
    bool by_user[SETTINGS];
    struct {
        const char *path, *source; /* a NULL path with a source asks for the usual one */
        bool for_one_variant;
    } weights_file;
} settings;

typedef struct variant_settings {
    struct variant_settings *next;
    const char *variant, *source;
    const script_file *file;
    settings settings;
} variant_settings;

/* Starts as { 0 }. */
typedef struct layers {
    bool is_a_levels;
    settings general;
    variant_settings *particular; /* oldest first */
} layers;

/* Each reads the fields of one subject. The first leaves a level's other fields to its caller. */
void settings_read_level(lua_State *L, int table, settings *s);
void settings_read_search(lua_State *L, int table, bool for_one_variant, settings *s);
/* `other` is NULL, or one more field that the table may have. */
void settings_read_weights(lua_State *L, int table, const catalog *variants, const terms *known,
                           const char *other, settings *s);
/* `opening` and `ending`, for the term that is defined in that place. */
void settings_read_phases(lua_State *L, int table, int index, dama_owner owner, settings *s);
/* A level's `depth`, `nodes` and `time`, for one search. */
dama_limits limits_read(lua_State *L, int table);

/* Renumbers the terms' weights, from the order of their definitions to the variant's. */
void settings_select_terms(settings *s, const variant_terms *own);
/* Makes a level of them, all but its names, network, chooser and tables. Calls any `squares`
 * functions. */
void settings_apply(lua_State *L, const settings *s, const dama_variant *variant,
                    dama_level *level);

/* A new layer for the variant of that name, which need not be loaded yet. */
settings *layers_add(lua_State *L, layers *list, const char *variant);
/* Lays over `result` the general ones, then those for the variant's bases, then its own. */
void layers_apply(const layers *list, const catalog *variants, const variant_entry *entry,
                  settings *result);
/* Leaves a note for each that a user has set for a variant which is not loaded. */
void layers_check(lua_State *L, const layers *list, const catalog *variants);

#endif
