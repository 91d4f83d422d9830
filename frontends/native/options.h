/* The flags that a command declares, in a table that ends in { 0 }, and those that were given. */
#ifndef DAMA_FRONTENDS_OPTIONS_H
#define DAMA_FRONTENDS_OPTIONS_H

#include "support/names.h"

#include <dama/private/level.h>
#include <dama/private/setup.h>

#include <stdio.h>

typedef enum flag_kind {
    TAKES_TEXT,
    TAKES_CHOICE,
    TAKES_NUMBER,
    TAKES_SECONDS,
    TAKES_DURATION,
    TAKES_CLOCK,
    TAKES_BOUNDS
} flag_kind;

/* A flag may come before its command, so a name takes a value either in all commands or in none. */
typedef struct flag {
    const char *name;
    const char *argument; /* what the help calls its value; NULL if it takes none */
    const char *help;
    flag_kind kind;
    uint64_t least, most;
    const char *const *choices; /* two of them */
    const char *excludes[4];    /* flags that it cannot go with */
    const char *needs;          /* a flag that it cannot go without */
    const char *only_for;       /* the words after the command that it applies to */
} flag;

/* Flags that many commands take. Where the meaning or the default varies, each gives the help. */
// clang-format off
#define VARIANT_FLAG { "variant", "NAME", "the game; `dama variants` lists them" }
#define RULES_FLAG(usual) \
    { "rules", "RULES", "the draw rules: standard or tournament (" usual ")", TAKES_CHOICE, \
      .choices = rule_set_names }
#define POSITIONS_FLAG { "fen", "FEN", "the position; - reads one from each line of input" }
#define DEPTH_FLAG { "depth", "N", "how many plies deep to search", TAKES_NUMBER, 1, DAMA_MAX_DEPTH }
#define NODES_FLAG { "nodes", "N", "how many nodes for a search", TAKES_NUMBER, 1, INT64_MAX }
#define TIME_FLAG { "time", "SECONDS", "how long for a search", TAKES_SECONDS }
#define HASH_FLAG { "hash", "MB", "the size of the hash table (the level's)", TAKES_NUMBER, 1, 65536 }
#define THREADS_FLAG \
    { "threads", "N", "how many threads for a search (the level's)", TAKES_NUMBER, 1, DAMA_MAX_THREADS }
#define SEED_FLAG { "seed", "N", "repeat the same random choices", TAKES_NUMBER, 0, UINT64_MAX }
#define JSON_FLAG { "json", NULL, "print one JSON object on each line" }
#define SEARCH_FLAGS DEPTH_FLAG, NODES_FLAG, TIME_FLAG, THREADS_FLAG, HASH_FLAG, SEED_FLAG
// clang-format on

enum {
    EXIT_BAD_INPUT = 1,
    EXIT_USAGE = 2,
    USUAL_MAX_PLIES = 600
};

typedef struct option {
    const char *name, *text;
    uint64_t number; /* a whole number, or the place of a word among the flag's choices */
    double seconds;
    double pair[2]; /* a clock's time and increment, in seconds; or two bounds */
} option;

/* All its strings are borrowed. */
typedef struct options {
    option *given;
    size_t count;
    const char **words; /* what is no flag, ending in NULL */
    size_t word_count;
    const char **configs; /* each --config, ending in NULL */
} options;

/* Reads the value of `given` from its text, or says what `declared` takes. */
bool option_read(option *given, const flag *declared, dama_error *err);

/* The last flag of that name, or NULL if it was not given. */
const option *option_find(const options *o, const char *name);
bool option_given(const options *o, const char *name);
/* NULL if it was not given. */
const char *option_text(const options *o, const char *name);
uint64_t option_number(const options *o, const char *name, uint64_t otherwise);
double option_seconds(const options *o, const char *name, double otherwise);

/* --seed, or else a new one each time. */
uint64_t options_seed(const options *o);
/* --depth, --nodes and --time. Leaves `limits` alone if none of them is given. */
void options_limits(const options *o, dama_limits *limits);
/* Those, --threads and --hash. */
void options_adjust(const options *o, dama_level *level);

#endif
