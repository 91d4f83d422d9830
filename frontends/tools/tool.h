/* The subcommands, and what they have in common. */
#ifndef DAMA_TOOLS_TOOL_H
#define DAMA_TOOLS_TOOL_H

#include "output.h"

#include "native/options.h"

#include <dama/engine.h>

/* By dama_verdict: for people, and in JSON. */
NAME_LIST verdict_words[] = { "unknown", "won", "drawn", "lost", NULL };
NAME_LIST verdict_names[] = { "unknown", "win", "draw", "loss", NULL };

typedef struct task {
    const options *options; /* words[0] is the tool's name */
    const dama_setup *setup;
    bool json;
    dama_error *err;
    const dama_setup_options *setup_options;
    const dama_variant *variant; /* --variant, or else the default */
} task;

typedef struct tool {
    const char *name;
    const char *arguments; /* the words that it takes, as its help shows them */
    const char *summary;
    const flag *flags;
    bool (*run)(const task *t);  /* on failure, the task's error says why */
    bool loads_own_setup;        /* and so its task has none */
    bool has_no_default_variant; /* and so its task has one only from --variant */
    bool is_frontend;            /* and so --frontend NAME means it too */
    /* Optional: refuses words and flags that make no sense together, before anything is loaded. */
    bool (*check_usage)(const options *o, dama_error *err);
} tool;

/* Loads the variants and scripts, and prints their notes. NULL on failure. */
dama_setup *load_setup(const dama_setup_options *wanted, dama_error *err);

/* --rules, or else the user's default. */
dama_rule_set task_rule_set(const task *t);
/* A copy of the named level, with the limits and threads that the flags give. */
bool task_level(const task *t, const dama_variant *variant, const char *name, dama_level *level);
/* The same for --level, or else the level that gives hints. */
bool task_analyst(const task *t, const dama_variant *variant, dama_level *level);

typedef bool position_handler(const task *t, const dama_turn *turn, const void *context);

/* Calls `handle` for the start, for --fen, or for each line of input if that is "-". A bad line is
 * reported and the rest are still read, but the task fails. */
bool task_each_position(const task *t, position_handler *handle, const void *context);

#endif
