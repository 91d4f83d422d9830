/* What a run of `dama tune` varies, how far it has come, and the file that keeps that. */
#ifndef DAMA_TUNE_TUNING_H
#define DAMA_TUNE_TUNING_H

#include "shared/text/json.h"

#include <dama/private/level.h>

#include <stdio.h>

enum {
    MOST_PARAMETERS = DAMA_WEIGHTS + DAMA_MARGINS
};

typedef struct parameter {
    const dama_setting *setting;
    int index; /* of a weight, or from DAMA_WEIGHTS on of a margin */
    int start;
    double value;
} parameter;

/* Start from the first two fields, which are borrowed. */
typedef struct tuning {
    const dama_variant *variant;
    const dama_level *level;
    parameter parameters[MOST_PARAMETERS];
    size_t count;
    size_t games; /* played so far */
    uint64_t seed;
} tuning;

/* Adds a weight, a search setting, or both weights of a pattern. Fails for any other name. */
bool tuning_add(tuning *run, const char *name, dama_error *err);

/* Gives the parameter that value in a copy of the run's level. A weight moves as far for the
 * opponent's pieces, so that a style is kept. */
void parameter_set(const parameter *p, int value, dama_level *level);
dama_level tuned_level(const tuning *run);
/* The tuned values, as one of a level's `variants` states them. */
json_t *tuned_fields(const tuning *run);

/* The contents of its file. The caller frees them. */
char *tuning_write(const tuning *run);
/* Takes the values, games and seed from a file of a run with the same level and parameters. On
 * failure, the error names the file and the difference. */
bool tuning_read(tuning *run, FILE *file, const char *name, dama_error *err);

#endif
