/* Reading the command line. */
#ifndef DAMA_FRONTENDS_OPTIONS_H
#define DAMA_FRONTENDS_OPTIONS_H

#include "flags.h"

#include <dama/private/setup.h>

enum {
    EXIT_BAD_INPUT = 1,
    EXIT_USAGE = 2
};

enum {
    USUAL_MAX_PLIES = 600
};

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

static inline uint64_t option_number(const options *o, flag which, uint64_t otherwise)
{
    return o->flags[which].given ? o->flags[which].number : otherwise;
}

/* --seed, or else a new one each time. */
uint64_t options_seed(const options *o);
/* --depth, --nodes and --time. Leaves `limits` alone if none of them is given. */
void options_limits(const options *o, dama_limits *limits);

#endif
