/* Everything that is in force: the variants found, and what the Lua scripts made of them. */
#ifndef DAMA_SETUP_H
#define DAMA_SETUP_H

#include <dama/engine.h>

typedef struct dama_setup dama_setup;

/* Every field may be 0. Lists end in NULL, and are only read during the call. */
typedef struct dama_setup_options {
    bool skip_user_config;      /* leave out dama/init.lua in the XDG folders */
    const char *const *configs; /* scripts to run last */
    /* The names that dama.bind() accepts for these; any name if NULL. */
    const char *const *frontends, *const *actions;
    DAMA_RESERVED(8);
} dama_setup_options;

/* Finds the variants, then runs the shipped scripts, the user's and those in `options`, which may
 * be NULL. The caller releases the result with dama_setup_free(), and with it every pointer that
 * the functions below gave. On failure returns NULL and names the file, line and cause.
 * The functions that take a const setup may be called from any thread. */
DAMA_API dama_setup *dama_setup_load(const dama_setup_options *options, dama_error *err);
/* Accepts NULL. */
DAMA_API void dama_setup_free(dama_setup *setup);

/* The functions that take an index return NULL beyond the last. */

/* Files that were skipped, settings that had no effect, and what scripts printed. */
DAMA_API const char *dama_setup_note(const dama_setup *setup, size_t index);

/* In order of name. */
DAMA_API const dama_variant *dama_setup_variant_at(const dama_setup *setup, size_t index);
/* By name or alias, in any letter case; the default variant for NULL. */
DAMA_API const dama_variant *dama_setup_variant(const dama_setup *setup, const char *name,
                                                dama_error *err);

/* The levels that a player may choose for `variant`, in the order of their definition. */
DAMA_API const char *dama_setup_level_name(const dama_setup *setup, const dama_variant *variant,
                                           size_t index);
/* By name, in any letter case; the default level for NULL. `variant` is one of the setup's. */
DAMA_API const dama_level *dama_setup_level(const dama_setup *setup, const dama_variant *variant,
                                            const char *name, dama_error *err);

#endif
