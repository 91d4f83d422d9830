/* Choosing a frontend and loading its module. */
#ifndef DAMA_FRONTENDS_LOADER_H
#define DAMA_FRONTENDS_LOADER_H

#include "native/frontend.h"

/* The frontends for people, which have bindings. Ends in NULL. */
const char *const *frontend_names(void);

/* A frontend for other programs. `dama NAME` is short for it. */
typedef struct protocol {
    const char *name, *summary;
    uint64_t flags;
    uint64_t initiator_flags; /* those that apply only with --initiate */
} protocol;

/* NULL beyond the last, and if there is none of that name. `name` may be NULL. */
const protocol *protocol_at(size_t index);
const protocol *protocol_named(const char *name);

/* Whether `name` is a frontend of either kind. */
bool frontend_exists(const char *name, dama_error *err);

/* The frontend called `name`, which exists, or for NULL the one that suits the surroundings.
 * It stays loaded until the program ends. On failure returns NULL and says what is missing. */
const frontend *frontend_load(const char *name, dama_error *err);

#endif
