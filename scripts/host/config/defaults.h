/* dama.defaults(): what is chosen when no flag says otherwise. */
#ifndef DAMA_HOST_DEFAULTS_H
#define DAMA_HOST_DEFAULTS_H

#include "levels.h"

#include <dama/private/setup.h>

/* Starts as { 0 }. */
typedef struct defaults {
    const char *const *frontends; /* the names to accept; any if NULL */
    struct default_choice {
        const char *value, *source;
        bool by_user;
    } choices[DAMA_PREFERENCES];
} defaults;

/* Gives scripts the function. Borrows `frontends` while they load. */
void defaults_open(lua_State *L, defaults *chosen, const char *const *frontends);
/* A later script may yet define a variant or a level, so their names are checked at the end. */
void defaults_check(lua_State *L, const defaults *chosen, const levels *all);

#endif
