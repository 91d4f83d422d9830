/* What was given on the command line. */
#ifndef DAMA_FRONTENDS_OPTIONS_H
#define DAMA_FRONTENDS_OPTIONS_H

#include "flags.h"

#include <dama/private/setup.h>

#include <stdio.h>

enum {
    EXIT_BAD_INPUT = 1,
    EXIT_USAGE = 2
};

enum {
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

#endif
