/* Choosing a frontend and loading its module. */
#ifndef DAMA_FRONTENDS_LOADER_H
#define DAMA_FRONTENDS_LOADER_H

#include "common/frontend.h"

/* Ends in NULL. */
const char *const *frontend_names(void);

/* The frontend called `name`, or for NULL the one that suits the surroundings.
 * It stays loaded until the program ends. On failure returns NULL and says what is missing. */
const frontend *frontend_load(const char *name, dama_error *err);

#endif
