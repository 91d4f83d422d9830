/* Which endings a build must solve, and what that will take. */
#ifndef DAMA_AI_TABLEBASE_PLAN_H
#define DAMA_AI_TABLEBASE_PLAN_H

#include "shelf.h"

#include <dama/private/tablebase.h>

typedef struct plan {
    int count;
    int16_t codes[ENDING_CODES]; /* each after all that it leads to */
} plan;

/* Leaves out the tables that are there and sound, and fills in the totals of `status`. */
bool plan_make(plan *p, shelf *s, const dama_build *build, dama_build_status *status,
               dama_error *err);

/* Whether there is the memory for it, and the space on disk. */
bool plan_fits(const dama_build *build, const dama_build_status *status, dama_error *err);

#endif
