/* Running the Lua functions that scripts have bound to keys and events.
 *
 * A setup runs one function at a time, from one thread at a time. A function that asks for a
 * search is suspended, so that a frontend can do the search without freezing. */
#ifndef DAMA_PRIVATE_SCRIPT_H
#define DAMA_PRIVATE_SCRIPT_H

#include <dama/engine.h>
#include <dama/private/setup.h>

/* The game as a script may touch it. The callbacks must not call back into this header. */
typedef struct dama_script_table {
    void *context;
    const dama_game *(*game)(void *context);
    bool (*play)(void *context, const char *move, dama_error *err);
    bool (*undo)(void *context);
    void (*message)(void *context, const char *text);
} dama_script_table;

typedef enum dama_script_status {
    DAMA_SCRIPT_DONE,
    DAMA_SCRIPT_FAILED,   /* the error names the file, line and cause; the setup is still good */
    DAMA_SCRIPT_SEARCHING /* see dama_script_search() */
} dama_script_status;

typedef enum dama_event {
    DAMA_ON_MOVE,
    DAMA_ON_GAME_END
} dama_event;

enum {
    DAMA_MAX_HOOKS = 64 /* for all events together */
};

/* Calls a binding that has no action, with each word of `arguments`. Any suspended function is
 * dropped. `table` is borrowed until the function ends. */
DAMA_PRIVATE dama_script_status dama_script_call(dama_setup *setup, const dama_binding *binding,
                                                 const dama_script_table *table,
                                                 const char *arguments, dama_error *err);

/* One bit for each hook that waits for `event`. */
DAMA_PRIVATE uint64_t dama_script_hooks(const dama_setup *setup, dama_event event);
/* The same as dama_script_call(), for the hook with that bit number. */
DAMA_PRIVATE dama_script_status dama_script_hook(dama_setup *setup, int hook,
                                                 const dama_script_table *table,
                                                 const char *arguments, dama_error *err);

/* The level, with its limits, and the game that the suspended function wants searched. */
DAMA_PRIVATE const dama_level *dama_script_search(const dama_setup *setup);
DAMA_PRIVATE const dama_game *dama_script_search_game(const dama_setup *setup);
/* Hands it the answer. */
DAMA_PRIVATE dama_script_status dama_script_resume(dama_setup *setup, const dama_line *line,
                                                   dama_error *err);

#endif
