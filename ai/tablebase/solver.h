/* Solves one ending, given the tables of all those that it leads to. */
#ifndef DAMA_AI_TABLEBASE_SOLVER_H
#define DAMA_AI_TABLEBASE_SOLVER_H

#include "rules.h"

#include <dama/private/parallel.h>

typedef struct solver solver;

/* The bytes that a solver takes up. */
uint64_t solver_memory(const dama_variant *variant, ending e);

/* Told what each sweep is for before it begins, with the context of the solver's threads. */
typedef void solver_report(void *context, dama_build_step step);

/* Borrows `below` and `threads`; `report` may be NULL. Every position starts as a draw. NULL if
 * memory runs out. */
solver *solver_new(table_set *below, ending e, const dama_threads *threads, solver_report *report);
/* Accepts NULL. */
void solver_free(solver *s);
/* Whether solving failed for want of memory. */
bool solver_lacked_memory(const solver *s);

/* One for each index. Where two pieces share a square, any sweep leaves VALUE_UNKNOWN. */
int8_t *solver_values(solver *s);
/* That of a position of its ending. */
int solver_value(const solver *s, const dama_position *position);

/* Works out each position from its moves, and ends with a pass over all that changes none. */
bool solver_solve(solver *s, dama_error *err);
/* Makes that pass over stored values that the caller has put in, and solves anew if one is wrong.
 */
bool solver_verify(solver *s, bool *kept, dama_error *err);

#endif
