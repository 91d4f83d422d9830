/* Solves one ending, given the tables of all those that it leads to. */
#ifndef DAMA_AI_TABLEBASE_SOLVER_H
#define DAMA_AI_TABLEBASE_SOLVER_H

#include "shelf.h"

typedef struct solver solver;

/* The bytes that a solver takes up. */
uint64_t solver_memory(const dama_topology *topology, ending e);

/* NULL if memory runs out. */
solver *solver_new(shelf *below, ending e);
/* Accepts NULL. */
void solver_free(solver *s);

/* Works out each position from its moves, and again whenever what follows it has changed. */
bool solver_solve(solver *s, const crew *c, dama_error *err);

/* Works out every position once more. If none changes, the table is proven. Otherwise solving
 * must go on, as when a variant has moves that its facts leave out. */
bool solver_verify(solver *s, const crew *c, bool *proven, dama_error *err);

/* A worth for each index, or WORTH_UNKNOWN where two pieces share a square. */
int8_t *solver_worths(solver *s);

#endif
