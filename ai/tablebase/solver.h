/* Solves one ending, given the tables of all those that it leads to. */
#ifndef DAMA_AI_TABLEBASE_SOLVER_H
#define DAMA_AI_TABLEBASE_SOLVER_H

#include "rules.h"

#include <dama/private/parallel.h>

typedef struct solver solver;

/* The bytes that a solver takes up. */
uint64_t solver_memory(const dama_variant *variant, ending e);

/* Borrows both. Every position starts as a draw. NULL if memory runs out. */
solver *solver_new(table_set *below, ending e, const dama_threads *threads);
/* Accepts NULL. */
void solver_free(solver *s);

/* One for each index. Where two pieces share a square, any sweep leaves VALUE_UNKNOWN. */
int8_t *solver_values(solver *s);
/* That of a position of its ending. */
int solver_value(const solver *s, const dama_position *position);

/* Works out each position from its moves, and again whenever what follows it has changed. */
bool solver_solve(solver *s, dama_error *err);

/* Works out every position once more. If none changes, the table is proven. Otherwise solving
 * must go on, as when a variant has moves that its facts leave out. */
bool solver_verify(solver *s, bool *proven, dama_error *err);

/* The same for stored values that the caller has put in. If one is wrong, all go back to being
 * draws. */
bool solver_verify_stored(solver *s, bool *proven, dama_error *err);

#endif
