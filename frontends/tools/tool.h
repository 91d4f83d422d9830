/* The subcommands, and what they have in common. */
#ifndef DAMA_TOOLS_TOOL_H
#define DAMA_TOOLS_TOOL_H

#include "json.h"

#include "native/options.h"

#include <dama/engine.h>

typedef struct task {
    const options *options; /* words[0] is the tool's name */
    const dama_setup *setup;
    bool json;
    dama_error *err;
    const dama_setup_options *setup_options;
} task;

typedef struct tool {
    const char *name, *arguments, *summary;
    const flag *flags;
    bool (*run)(const task *t);     /* on failure, the task's error says why */
    size_t least_words, most_words; /* after its name */
    bool loads_own_setup;           /* and so its task has none */
    bool is_frontend;               /* and so --frontend NAME means it too */
    /* Optional: refuses words and flags that make no sense together, before anything is loaded. */
    bool (*check_usage)(const options *o, dama_error *err);
} tool;

/* Prints a line to standard error, after the name of the program. */
void complain(const char *format, ...) DAMA_PRINTF(1, 2);

/* Loads the variants and scripts, and prints their notes. NULL on failure. */
dama_setup *load_setup(const dama_setup_options *wanted, dama_error *err);

const dama_variant *task_variant(const task *t);
/* --rules, or else the user's default. */
dama_rule_set task_rule_set(const task *t);
/* A copy of the named level, with the limits and threads that the flags give. */
bool task_level(const task *t, const dama_variant *variant, const char *name, dama_level *level);
/* The same for --level, or else the level that gives hints. */
bool task_analyst(const task *t, const dama_variant *variant, dama_level *level);

typedef bool position_handler(const task *t, const dama_turn *turn, const void *context);

/* Calls `handle` for the start, for --fen, or for each line of input if that is "-". A bad line is
 * reported and the rest are still read, but the task fails. */
bool task_each_position(const task *t, const dama_variant *variant, position_handler *handle,
                        const void *context);

#endif
