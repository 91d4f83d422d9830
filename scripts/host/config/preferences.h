/* What scripts choose for the frontends: dama.defaults(), dama.colours(), dama.bind(),
 * dama.unbind() and dama.on(). */
#ifndef DAMA_HOST_PREFERENCES_H
#define DAMA_HOST_PREFERENCES_H

#include "levels.h"

#include <dama/private/script.h>

enum {
    MAX_BINDINGS = 512,
    MAX_COLOURS = 64
};

typedef struct binding_entry {
    dama_binding binding; /* first, so that each converts to the other; a hook has only a source */
    int function;         /* a registry reference */
    dama_event event;     /* that a hook waits for */
} binding_entry;

/* Starts as { 0 }, but for `options`. */
typedef struct preferences {
    dama_setup_options options; /* its lists are borrowed while the scripts load */
    struct default_choice {
        const char *value, *source;
        bool by_user;
    } defaults[DAMA_PREFERENCES];
    const char *const *featured;               /* the names of variants, or NULL */
    const char *featured_source;               /* NULL if they are the shipped ones */
    const char *colour_names[MAX_COLOURS + 1]; /* the shipped script decides which there are */
    const char *colours[2][MAX_COLOURS];       /* light, then dark */
    binding_entry bindings[MAX_BINDINGS], hooks[DAMA_MAX_HOOKS];
    size_t binding_count, hook_count;
} preferences;

/* Gives scripts the functions. */
void preferences_open(lua_State *L, preferences *all);
/* A later script may yet define a variant or a level, so what depends on those is checked last. */
void preferences_check(lua_State *L, const preferences *all, const levels *defined);
/* Its place in `bindings`, in any letter case, or their count. */
size_t binding_index(const preferences *all, const char *frontend, const char *key);

#endif
