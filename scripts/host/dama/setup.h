/* Everything that is in force: the variants found, and what the Lua scripts made of them. */
#ifndef DAMA_SETUP_H
#define DAMA_SETUP_H

#include <dama/level.h>
#include <dama/variant.h>

typedef struct dama_setup dama_setup;

/* Every field may be 0. Lists end in NULL, and are only read during the call. */
typedef struct dama_setup_options {
    bool skip_user_config;      /* leave out $XDG_CONFIG_HOME/dama/init.lua */
    const char *const *configs; /* scripts to run last */
    /* The names that scripts may use for these; any name if NULL. */
    const char *const *frontends, *const *actions;
} dama_setup_options;

/* Finds the variants, then runs the shipped scripts, the user's and those in `options`, which may
 * be NULL. The caller releases the result with dama_setup_free(), and with it every pointer that
 * the functions below gave. On failure returns NULL and names the file, line and cause.
 * The functions that take a const setup may be called from any thread. */
DAMA_API dama_setup *dama_setup_load(const dama_setup_options *options, dama_error *err);
/* Accepts NULL. */
DAMA_API void dama_setup_free(dama_setup *setup);

/* The folder that holds the shipped variants, scripts and frontends. */
DAMA_API dama_text dama_shipped_folder(void);

/* The functions that take an index return NULL beyond the last. */

/* Files that were skipped, settings that had no effect, and what scripts printed. */
DAMA_API const char *dama_setup_note(const dama_setup *setup, size_t index);

/* In order of name. */
DAMA_API const dama_variant *dama_setup_variant_at(const dama_setup *setup, size_t index);
/* By name or alias, in any letter case; the default variant for NULL. */
DAMA_API const dama_variant *dama_setup_variant(const dama_setup *setup, const char *name,
                                                dama_error *err);
DAMA_API const char *dama_setup_variant_path(const dama_setup *setup, const dama_variant *variant);

/* In the order of their definition, with the weights for `variant`, which is one of the setup's. */
DAMA_API const dama_level *dama_setup_level_at(const dama_setup *setup, const dama_variant *variant,
                                               size_t index);
/* By name, in any letter case; the default level for NULL. */
DAMA_API const dama_level *dama_setup_level(const dama_setup *setup, const dama_variant *variant,
                                            const char *name, dama_error *err);
/* The file and line that last changed a level which the setup gave, or one of its weights.
 * The term DAMA_TERMS stands for the per-square table. NULL for a weight that nothing set. */
DAMA_API const char *dama_level_source(const dama_level *level);
DAMA_API const char *dama_weight_source(const dama_level *level, dama_owner owner, int term);

/* The tables that the variant's levels share. NULL if the user has no folder for data. */
DAMA_API dama_tablebase *dama_setup_tablebase(const dama_setup *setup, const dama_variant *variant);
/* Where a weights file is looked for first. Empty if the user has no folder for data. */
DAMA_API dama_text dama_user_weights_path(const dama_variant *variant);

typedef enum dama_preference {
    DAMA_DEFAULT_VARIANT,
    DAMA_DEFAULT_RULES,
    DAMA_DEFAULT_LEVEL,
    DAMA_DEFAULT_HINT_LEVEL,
    DAMA_DEFAULT_FRONTEND,
    DAMA_DEFAULT_OPPONENT,
    DAMA_DEFAULT_SIDE,
    DAMA_PREFERENCES
} dama_preference;

/* What dama.defaults() chose, or NULL. If `by_user` is not NULL, it is told whether the choice
 * came from a script other than the shipped ones. */
DAMA_API const char *dama_setup_default(const dama_setup *setup, dama_preference which,
                                        bool *by_user);

/* What dama.colours() chose for `name` in the light or the dark theme: "#rrggbb" or "#rrggbbaa".
 * NULL if there is no such colour. */
DAMA_API const char *dama_setup_colour(const dama_setup *setup, bool dark, const char *name);

typedef struct dama_binding {
    const char *frontend, *key;
    const char *action; /* NULL if it is a Lua function, for dama_script_call() */
    const char *help;   /* may be empty */
    const char *source;
} dama_binding;

DAMA_API const dama_binding *dama_setup_binding_at(const dama_setup *setup, size_t index);
/* NULL if nothing is bound to `key`, in any letter case. */
DAMA_API const dama_binding *dama_setup_binding(const dama_setup *setup, const char *frontend,
                                                const char *key);

#endif
