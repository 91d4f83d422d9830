/* The command line. */
#ifndef DAMA_FRONTENDS_OPTIONS_H
#define DAMA_FRONTENDS_OPTIONS_H

#include <dama/private/setup.h>

#include <stdio.h>

enum {
    EXIT_BAD_INPUT = 1,
    EXIT_USAGE = 2
};

enum {
    USUAL_MAX_PLIES = 600
};

typedef enum flag {
    FLAG_VARIANT,
    FLAG_RULES,
    FLAG_FEN,
    FLAG_OPENINGS,
    FLAG_FRONTEND,
    FLAG_LISTEN,
    FLAG_CONNECT,
    FLAG_INITIATE,
    FLAG_OPPONENT,
    FLAG_LEVEL,
    FLAG_SIDE,
    FLAG_DEPTH,
    FLAG_NODES,
    FLAG_TIME,
    FLAG_CLOCK,
    FLAG_MINUTES,
    FLAG_PATIENCE,
    FLAG_LINES,
    FLAG_DIVIDE,
    FLAG_NO_COUNT,
    FLAG_QUICK,
    FLAG_HASH,
    FLAG_GAMES,
    FLAG_SPRT,
    FLAG_BOUNDS,
    FLAG_JOBS,
    FLAG_MAX_PLIES,
    FLAG_PDN,
    FLAG_GAME,
    FLAG_ENCODING,
    FLAG_RESUME,
    FLAG_PIECES,
    FLAG_MATERIAL,
    FLAG_MEMORY,
    FLAG_BUDGET,
    FLAG_FROM,
    FLAG_WIDTH,
    FLAG_EPOCHS,
    FLAG_LAMBDA,
    FLAG_TERMS,
    FLAG_OUTPUT,
    FLAG_SEED,
    FLAG_THREADS,
    FLAG_CONFIG,
    FLAG_JSON,
    FLAG_HELP,
    FLAG_VERSION,
    FLAGS
} flag;

#define FLAG_BIT(name) (UINT64_C(1) << FLAG_##name)

typedef struct flag_value {
    bool given;
    const char *text;
    uint64_t number; /* a whole number, or the place of a word among the flag's choices */
    double seconds;
    double pair[2]; /* a clock's time and increment, in seconds; or two bounds */
} flag_value;

/* All its strings are borrowed from argv. */
typedef struct options {
    flag_value flags[FLAGS];
    const char **words, **configs; /* what is no flag, and each --config; both end in NULL */
    size_t word_count;
} options;

/* Release with options_free(), whether it succeeds or not. */
bool options_parse(options *o, int argc, char **argv, dama_error *err);
void options_free(options *o);

/* Refuses any flag outside `allowed`, a mask of FLAG_BIT()s, and any that do not go together. */
bool options_check(const options *o, uint64_t allowed, const char *command, dama_error *err);
void options_print_help(FILE *out, uint64_t allowed);

static inline uint64_t option_number(const options *o, flag which, uint64_t otherwise)
{
    return o->flags[which].given ? o->flags[which].number : otherwise;
}

/* --seed, or else a new one each time. */
uint64_t options_seed(const options *o);
/* --depth, --nodes and --time. Leaves `limits` alone if none of them is given. */
void options_limits(const options *o, dama_limits *limits);

#endif
