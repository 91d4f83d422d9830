/* A script's functions, for any thread to call at any time. Each thread gets a sandbox with its own
 * copy of them, and of all the variables that they can reach. */
#ifndef DAMA_HOST_COPIES_H
#define DAMA_HOST_COPIES_H

#include "sandbox.h"

#include <pthread.h>
#include <stdatomic.h>

#define COPIED "dama.copied" /* registry key, in each copy */

typedef struct copy {
    sandbox box; /* first, so that a sandbox leads to its copy */
    struct copies *owner;
    struct copy *next;
    int failures;
    bool idle;          /* its thread has ended */
    max_align_t room[]; /* the caller's own, zeroed at first */
} copy;

/* Starts as { 0 }, and must not move. Release with copies_close() even if opening fails. */
typedef struct copies {
    sandbox original; /* in which nothing runs */
    size_t room;
    copy *all;
    pthread_key_t own;
    pthread_mutex_t lock;
    bool is_open;
    atomic_bool has_failed;
    dama_error failure; /* the first */
} copies;

/* Takes the value on top of the stack as it is now. Raises an error if it cannot. */
void copies_open(lua_State *L, copies *pool, size_t room);
void copies_close(copies *pool);

/* This thread's copy. It outlasts a failure, so that a game can still be replayed and saved. NULL
 * once it has failed many times, or if anything failed before the thread had one. */
copy *copies_own(copies *pool);
/* Calls `function` with `data` as its argument, within the time limit. The first failure is kept,
 * and later calls get so little time that all of a copy's failures take that of two. */
bool copy_call(copy *c, lua_CFunction function, void *data);
/* NULL until there is one. */
const char *copies_failure(copies *pool);

#endif
