/* The flags that there are: their names, what each takes, and its line of help. */
#ifndef DAMA_FRONTENDS_FLAGS_H
#define DAMA_FRONTENDS_FLAGS_H

#include <dama/base.h>

#include <stdio.h>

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

_Static_assert(FLAGS <= 64, "a set of flags is one word");

typedef enum flag_kind {
    TAKES_NOTHING,
    TAKES_TEXT,
    TAKES_CHOICE,
    TAKES_NUMBER,
    TAKES_SECONDS,
    TAKES_DURATION,
    TAKES_CLOCK,
    TAKES_BOUNDS
} flag_kind;

typedef struct flag_spec {
    const char *name;
    flag_kind kind;
    const char *argument, *help;
    uint64_t least, most;
    const char *const *choices;
    uint64_t excludes; /* the flags that it cannot go with */
} flag_spec;

const flag_spec *flag_spec_of(flag which);
/* The flag that a word such as "--depth" or "--depth=3" names. FLAGS, with the nearest name in
 * `err`, if there is none. */
flag flag_named(const char *word, dama_error *err);
/* A line for each flag in `mask`, which is made of FLAG_BIT()s. */
void flags_print_help(FILE *out, uint64_t mask);

#endif
