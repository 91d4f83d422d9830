/* dama.bind(), dama.unbind() and dama.on(). */
#ifndef DAMA_HOST_BINDINGS_H
#define DAMA_HOST_BINDINGS_H

#include "variants/catalog.h"

#include <dama/private/script.h>

enum {
    MAX_BINDINGS = 512
};

typedef struct binding_entry {
    dama_binding binding; /* first, so that each converts to the other */
    int function;         /* a registry reference */
} binding_entry;

typedef struct hook_entry {
    dama_event event;
    int function;
    const char *source;
} hook_entry;

/* Starts as { 0 }. */
typedef struct bindings {
    const char *const *frontends, *const *actions; /* the names to accept; any if NULL */
    binding_entry entries[MAX_BINDINGS];
    hook_entry hooks[DAMA_MAX_HOOKS];
    size_t count, hook_count;
} bindings;

/* Gives scripts the functions. Borrows the lists of `options` while they load. */
void bindings_open(lua_State *L, bindings *all, const dama_setup_options *options);
/* Refuses a command of the terminal that any of the variants would read as a square or a move. */
void bindings_check(lua_State *L, const bindings *all, const catalog *variants);
/* Its place in `entries`, in any letter case, or `count`. */
size_t bindings_index(const bindings *all, const char *frontend, const char *key);

#endif
