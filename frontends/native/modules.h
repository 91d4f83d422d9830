/* Finding and loading the modules that hold the frontends. One stays loaded to the end, since a
 * toolkit does not survive being unloaded. */
#ifndef DAMA_NATIVE_MODULES_H
#define DAMA_NATIVE_MODULES_H

#include "options.h"

#include <dama/frontend.h>

/* A frontend for other programs. It is private: it is built with the program that loads it. */
typedef struct protocol {
    const char *version; /* DAMA_VERSION */
    bool (*run)(const dama_setup *setup, const dama_variant *variant, const options *o,
                dama_error *err);
} protocol;

extern DAMA_API const protocol dama_protocol_module;

/* On failure returns NULL and says what is missing. */
const protocol *protocol_load(const char *name, dama_error *err);

/* The frontends for people: ours, installed or not, and those on DAMA_PATH. The list ends in NULL,
 * and is for g_strfreev(). */
char **frontend_names(void);
/* The file of one of them, named in any letter case, for the caller to free. NULL if it is unknown.
 */
char *frontend_path(const char *name, dama_error *err);
/* On failure, or if it cannot run here, returns NULL and says why. */
const dama_frontend *frontend_load(const char *name, dama_error *err);

#endif
