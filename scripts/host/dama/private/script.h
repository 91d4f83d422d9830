/* Running the Lua functions that scripts have bound to keys and events, and script files.
 *
 * The calls that take a setup which is not const are for one thread, with one function at a time.
 * One that asks for a search is suspended, so that a frontend can do the search without freezing.
 * The others do their own searches. They may come from any thread, and take turns with Lua. */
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
    const struct dama_script_record *record; /* only the games of a script file have one */
} dama_script_table;

/* The lists of text that a game's record has. All but the tags are for the position in hand. */
typedef enum dama_record_part {
    DAMA_RECORD_TAGS,       /* a name, then its value */
    DAMA_RECORD_VARIATIONS, /* the moves from here, the main line's first */
    DAMA_RECORD_COMMENTS,
    DAMA_RECORD_MARK, /* one at most */
    DAMA_RECORD_PDN   /* the same */
} dama_record_part;

typedef struct dama_script_record {
    /* NULL beyond the last. Valid until the next call. */
    const char *(*read)(void *context, dama_record_part part, size_t index);
    /* Sets the tag `name`, or for NULL removes it; adds a comment; or sets the mark. */
    bool (*write)(void *context, dama_record_part part, const char *name, const char *text,
                  dama_error *err);
    bool (*advance)(void *context); /* by the next move of the line; false at its end */
    void (*close)(void *context);
} dama_script_record;

/* What a script file can reach. Its games are closed by the time that the setup is freed. */
typedef struct dama_script_library {
    void *context;
    /* `variant` and `fen` may be NULL, and `rule_set` -1, to leave them to the flags. */
    const dama_script_table *(*make)(void *context, const char *variant, int rule_set,
                                     const char *fen, dama_error *err);
    const dama_script_table *(*next)(void *context); /* of the files; NULL after the last */
    void (*print)(void *context, const char *text);
    bool (*interrupted)(void *context);
    uint64_t seed;
} dama_script_library;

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

/* Runs a hook to its end, on a copy of `game`. `message` gets what it prints. */
DAMA_PRIVATE bool dama_script_notify(const dama_setup *setup, int hook, const dama_game *game,
                                     const char *arguments,
                                     void (*message)(void *context, const char *text),
                                     void *context, dama_error *err);
/* Runs a file to its end, with no limit on time. */
DAMA_PRIVATE bool dama_script_run(const dama_setup *setup, const char *path,
                                  const dama_script_library *library, dama_error *err);

#endif
