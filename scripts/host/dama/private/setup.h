/* The rest of a setup: what Dama's own frontends need to show it and to obey it. */
#ifndef DAMA_PRIVATE_SETUP_H
#define DAMA_PRIVATE_SETUP_H

#include <dama/private/level.h>
#include <dama/setup.h>

/* The folder that holds the shipped variants, scripts and frontends. The caller frees it.
 * NULL if memory runs out. */
DAMA_PRIVATE char *dama_shipped_folder(void);
DAMA_PRIVATE const char *dama_setup_variant_path(const dama_setup *setup,
                                                 const dama_variant *variant);

/* In the order of their definition, hidden ones too. NULL beyond the last. */
DAMA_PRIVATE const dama_level *dama_setup_level_at(const dama_setup *setup,
                                                   const dama_variant *variant, size_t index);
/* As dama_setup_level(), but NULL names the level that gives hints and analyses. */
DAMA_PRIVATE const dama_level *dama_setup_analyst(const dama_setup *setup,
                                                  const dama_variant *variant, const char *name,
                                                  dama_error *err);
/* The file and line that last changed a level which the setup gave, or one of its weights.
 * The term DAMA_WEIGHTS stands for the per-square table. NULL for a weight that nothing set. */
DAMA_PRIVATE const char *dama_level_source(const dama_level *level);
DAMA_PRIVATE const char *dama_weight_source(const dama_level *level, dama_owner owner, int term);

/* The tables that the variant's levels share. NULL if the user has no folder for data. */
DAMA_PRIVATE dama_tablebase *dama_setup_tablebase(const dama_setup *setup,
                                                  const dama_variant *variant);
/* Where a weights file is looked for first. Empty if the user has no folder for data. The caller
 * frees it. NULL if memory runs out. */
DAMA_PRIVATE char *dama_user_weights_path(const dama_variant *variant);

typedef enum dama_preference {
    DAMA_DEFAULT_VARIANT,
    DAMA_DEFAULT_RULES,
    DAMA_DEFAULT_LEVEL,
    DAMA_DEFAULT_HINT_LEVEL,
    DAMA_DEFAULT_FRONTEND,
    DAMA_DEFAULT_OPPONENT,
    DAMA_DEFAULT_SIDE,
    DAMA_DEFAULT_LANGUAGE,
    DAMA_PREFERENCES
} dama_preference;

/* What dama.defaults() chose, or NULL. If `by_user` is not NULL, it is told whether the choice
 * came from a script other than the shipped ones. */
DAMA_PRIVATE const char *dama_setup_default(const dama_setup *setup, dama_preference which,
                                            bool *by_user);

/* What dama.colours() chose for `name` in the light or the dark theme: "#rrggbb" or "#rrggbbaa".
 * NULL if there is no such colour. */
DAMA_PRIVATE const char *dama_setup_colour(const dama_setup *setup, bool dark, const char *name);

typedef struct dama_binding {
    const char *frontend, *key;
    const char *action; /* NULL if it is a Lua function, for dama_script_call() */
    const char *help;   /* may be empty */
    const char *source;
} dama_binding;

DAMA_PRIVATE const dama_binding *dama_setup_binding_at(const dama_setup *setup, size_t index);
/* NULL if nothing is bound to `key`, in any letter case. */
DAMA_PRIVATE const dama_binding *dama_setup_binding(const dama_setup *setup, const char *frontend,
                                                    const char *key);

#endif
