/* How a command declares its flags: as a table that ends in { 0 }. */
#ifndef DAMA_FRONTENDS_FLAGS_H
#define DAMA_FRONTENDS_FLAGS_H

#include "support/names.h"

#include <dama/engine.h>
#include <dama/private/level.h>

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
    const char *only_for;       /* the word after the command that it applies to */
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
// clang-format on

#endif
