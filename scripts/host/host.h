/* The inside of a dama_setup. Each file of the host looks after one part of it.
 *
 * Apart from the variants, their weights files and tables, it all lives in memory owned by the Lua
 * state, so an error can unwind from anywhere without leaking. */
#ifndef DAMA_HOST_HOST_H
#define DAMA_HOST_HOST_H

#include "fields.h"
#include "sandbox.h"

#include <dama/private/script.h>

enum {
    MAX_VARIANTS = 256,
    MAX_LEVELS = 128,
    MAX_BINDINGS = 512,
    MAX_NOTES = 256,
    MAX_COLOURS = 64,
    SQUARES_TERM = DAMA_TERMS /* the per-square function is kept as one more weight */
};

/* What `file = ...` says among some weights. */
typedef struct file_choice {
    const char *path;   /* NULL for the usual one */
    const char *source; /* NULL if nothing is said */
    bool for_one_variant;
} file_choice;

/* Weights that some scripts have set, to be laid over others. */
typedef struct weight_patch {
    int values[2][DAMA_TERMS + 1]; /* by owner and term; a registry reference for SQUARES_TERM */
    const char *sources[2][DAMA_TERMS + 1]; /* NULL where nothing is set */
    file_choice file;
} weight_patch;

typedef struct variant_weights {
    struct variant_weights *next;
    const char *variant, *source;
    bool by_user;
    weight_patch patch;
} variant_weights;

/* Weights for every variant, then for some in particular, oldest first. */
typedef struct weight_layers {
    weight_patch general;
    variant_weights *particular;
} weight_layers;

/* What scripts have said about a level, or about the search of all levels. */
typedef struct level_patch {
    const char *name, *source, *base, *base_source;
    dama_level values;
    bool uses_tables;
    unsigned present, margins_present;
    weight_layers weights;
} level_patch;

typedef struct resolved_level {
    dama_level level; /* first, so that each converts to the other */
    const char *source;
    weight_patch weights;
    const char *problem; /* why it cannot play this variant, or NULL */
} resolved_level;

typedef struct weights_file {
    struct weights_file *next;
    const char *path;
    dama_network *network;
    const char *problem; /* why there is none */
} weights_file;

typedef struct variant_entry {
    dama_variant *variant;
    const char *path;
    const struct variant_entry *base; /* whose Lua weights it inherits */
    int priority;                     /* of two with one name, the higher is used */
    struct variant_entry *older;      /* links all that were made: one not in use may be a base */
    resolved_level *levels;
    weights_file *weights_files;
    dama_tablebase *tablebase;
} variant_entry;

typedef struct binding_entry {
    dama_binding binding; /* first, so that each converts to the other */
    int function;         /* a registry reference */
} binding_entry;

typedef struct hook_entry {
    dama_event event;
    int function;
    const char *source;
} hook_entry;

typedef struct preference_entry {
    const char *value, *source;
    bool by_user;
} preference_entry;

/* The binding or hook that is running, or waiting for a search. */
typedef struct script_run {
    lua_State *thread;
    const dama_script_table *table;
    const char *source;
    double seconds_left, search_seconds;
    size_t messages;
    dama_level search;
    const dama_line *answer;
} script_run;

struct dama_setup {
    sandbox box;                       /* first, so that each converts to the other */
    const dama_setup_options *options; /* NULL once loading is over */
    bool by_user;                      /* the script that is running is not a shipped one */
    const char *loading;               /* the file to blame for an error that names none */
    bool in_variant_file, lacks_a_base;
    int priority; /* of the variants that are being loaded */

    variant_entry *newest_entry;
    const char *notes[MAX_NOTES];
    variant_entry *variants[MAX_VARIANTS];
    level_patch *levels[MAX_LEVELS];
    binding_entry bindings[MAX_BINDINGS];
    hook_entry hooks[DAMA_MAX_HOOKS];
    size_t note_count, variant_count, level_count, binding_count, hook_count;

    level_patch common; /* dama.search() and dama.weights() */
    preference_entry preferences[DAMA_PREFERENCES];
    const char *colour_names[MAX_COLOURS + 1], *colours[2][MAX_COLOURS]; /* light, then dark */
    script_run run;
    dama_game *searched; /* the game of the latest game:search() */
};

static inline dama_setup *setup_of(lua_State *L)
{
    return (dama_setup *)sandbox_of(L);
}

/* setup.c */
void setup_note(lua_State *L, const char *format, ...) DAMA_PRINTF(2, 3);
/* Notes that a file has just failed to load, and is done without. If errno says that memory ran
 * out, raises an error instead: the file may be sound, and another would be taken for it. */
void setup_skip(lua_State *L, const char *format, ...) DAMA_PRINTF(2, 3);
/* The setup, provided that it is still loading: `call` changes it, and so cannot come later. */
dama_setup *setup_to_change(lua_State *L, const char *call);
/* The same, for the calls that a file in a variants folder may make too. */
dama_setup *setup_for_variants(lua_State *L, const char *call);
/* Raises an error found after the script at `source` has finished. */
_Noreturn void setup_error(lua_State *L, const char *source, const char *format, ...)
    DAMA_PRINTF(3, 4);

/* files.c */
const char *script_adopt(lua_State *L, char *text);
/* `name` as the file at `path` would mean it. */
dama_text path_beside(const char *path, const char *name);
void run_script(lua_State *L, const char *path);

/* folders.c */
void load_variant_folders(lua_State *L);

/* declare.c */
int api_variant(lua_State *L);

/* catalog.c */
/* An entry whose variant, once set, is freed with the setup. It is not in use until published. */
variant_entry *catalog_new_entry(lua_State *L, const char *path);
void catalog_publish(lua_State *L, variant_entry *entry);
void catalog_free(dama_setup *setup);
const variant_entry *catalog_find(const dama_setup *setup, const char *name);
const variant_entry *catalog_entry(const dama_setup *setup, const dama_variant *variant);
const char *catalog_nearest(const dama_setup *setup, const char *name);

/* weights.c */
int api_weights(lua_State *L);
void weights_read(lua_State *L, int table, weight_patch *patch);
weight_patch *weights_read_for(lua_State *L, int table, const char *variant, weight_layers *layers);
void weights_note_absent(lua_State *L, const weight_layers *layers);
void weights_apply(const dama_setup *setup, const weight_layers *layers, const variant_entry *entry,
                   weight_patch *result);
void weights_realise(lua_State *L, const weight_patch *patch, const dama_variant *variant,
                     dama_weights *weights);

/* learned.c */
void learned_resolve(lua_State *L, variant_entry *entry, resolved_level *result);
void learned_free(const variant_entry *entry);

/* levels.c */
int api_level(lua_State *L);
int api_search(lua_State *L);
void levels_resolve(lua_State *L);

/* preferences.c */
int api_defaults(lua_State *L);
void preferences_check(lua_State *L);

/* colours.c */
int api_colours(lua_State *L);

/* bindings.c */
int api_bind(lua_State *L);
int api_unbind(lua_State *L);
int api_on(lua_State *L);

/* game_object.c */
void game_object_open(lua_State *L);
void game_object_push(lua_State *L);

#endif
