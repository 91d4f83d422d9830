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

#define KING_BY_RANGE "king_by_range"

typedef struct settings {
    double values[SETTINGS];
    const char *sources[SETTINGS]; /* the line or file that set each, or NULL if none has */
    bool by_user[SETTINGS];
    struct {
        const char *path, *source; /* a NULL path with a source asks for the usual one */
        bool for_one_variant;
    } weights_file;
    const char *guessed_king; /* the source of a shipped worth that only the kings' range chose */
} settings;

typedef struct variant_settings {
    struct variant_settings *next;
    const char *variant, *source;
    const script_file *file;
    const variant_entry *entry; /* once it is linked, if the variant is loaded */
    settings settings;
} variant_settings;

/* Starts as { 0 }. */
typedef struct layers {
    bool is_a_levels;
    settings general;
    variant_settings *particular; /* oldest first */
    settings *by_range;           /* NULL, or a king's worth for each dama_range */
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
/* Makes a level of them, all but its names, network, chooser, tables and squares. */
void settings_apply(const settings *s, dama_level *level);
/* Calls any `squares` functions. */
void settings_fill_squares(lua_State *L, const settings *s, const dama_variant *variant,
                           dama_weights *weights);

/* A new layer for the variant of that name, which need not be loaded yet. */
settings *layers_add(lua_State *L, layers *list, const char *variant);
/* Reads the field KING_BY_RANGE. */
void layers_read_ranges(lua_State *L, int table, layers *list);
/* Finds the variants, and leaves a note for each that a user has named and is not loaded. */
void layers_link(lua_State *L, layers *list, const catalog *variants);
/* Whether any has a `squares` function or a weights file, which only trying can prove. */
bool layers_can_fail(const layers *list);
/* Lays over `result` the general ones, then those for the variant's bases, then its own. `entry`
 * may be NULL. */
void layers_apply(const layers *list, const variant_entry *entry, settings *result);

#endif
